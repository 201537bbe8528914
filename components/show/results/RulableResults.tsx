"use client";

import { useRouter } from "next/navigation";
import { useEffect } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { usePlay } from "@/components/play/usePlay";
import { classes } from "@/components/ui/classes";
import { Notice } from "@/components/ui/Notice";
import type { Seen } from "@/lib/play/game";
import type { ShowMove } from "@/lib/show/show";
import type { FinishedView } from "@/lib/show/view";
import { Results } from "./Results";
import type { PlayedShow } from "./Results";
import styles from "./Results.module.css";
import type { OnRule } from "./RulingButton";

interface Props extends PlayedShow {
  first: Seen<FinishedView>;
}

/** The results on a device that may overturn a verdict. */
export function RulableResults({ first, ...game }: Props): ReactElement {
  const t = useTranslations();
  const { view, pending, trouble, send } = usePlay<ShowMove, FinishedView>(game.playId, first);
  const router = useRouter();
  // Once another device has taken the controls, this one is sent only what a screen sees.
  const { hasControls } = view;
  useEffect(() => void (hasControls || router.refresh()), [hasControls, router]);
  const rule: OnRule = ({ round, question }, marks) =>
    send({ type: "round", round, move: { type: "rule", question, marks } });
  return (
    <>
      <Results {...game} view={view} onRule={rule} />
      {trouble && pending.length > 0 && (
        <Notice tone="warn" className={classes(styles.trouble, "screen-only")}>
          {trouble === "reconnecting" || trouble === "failing"
            ? t("results.ruling.waiting")
            : t(`common.requests.${trouble}`)}
        </Notice>
      )}
    </>
  );
}
