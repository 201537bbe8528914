"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { usePlay } from "@/components/game/usePlay";
import { classes } from "@/components/ui/classes";
import { Notice } from "@/components/ui/Notice";
import type { Seen } from "@/lib/game/game";
import type { Seats } from "@/lib/game/seat";
import type { ShowMove } from "@/lib/show/show";
import type { FinishedView } from "@/lib/show/view";
import { Results } from "./Results";
import styles from "./Results.module.css";
import type { OnRule } from "./Ruling";

interface Props {
  playId: string;
  playedAt: number;
  first: Seen<FinishedView>;
  seats: Seats;
}

/** The results on the device that played, which may overturn a verdict. */
export function RulableResults({ first, ...game }: Props): ReactElement {
  const t = useTranslations();
  const { view, pending, trouble, send } = usePlay<ShowMove, FinishedView>(game.playId, first);
  const rule: OnRule = ({ round, question }, counts) =>
    send({ type: "round", round, move: { type: "rule", question, counts } });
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
