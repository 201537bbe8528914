"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import type { Draft } from "@/lib/mastermind/draft";
import type { NumberedRow } from "@/lib/mastermind/view";
import { useColourNames } from "./useColourNames";

/** Tells a screen reader what the keys have done, since the markers are not the focus. */
export function Announcer({
  latest,
  draft,
}: {
  latest?: NumberedRow;
  draft?: Draft;
}): ReactElement {
  const t = useTranslations("mastermind.board");
  const names = useColourNames();
  return (
    <div className="spoken">
      <p role="status">
        {latest &&
          t("row", {
            number: latest.number,
            black: latest.black,
            white: latest.white,
            colours: names(latest.guess),
          })}
      </p>
      <p role="status">
        {draft &&
          t("hole", { number: draft.hole + 1, colour: names([draft.pegs[draft.hole] ?? null]) })}
      </p>
    </div>
  );
}
