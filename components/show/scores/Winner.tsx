"use client";

import type { ReactElement } from "react";
import { useFormatter, useTranslations } from "use-intl";
import { classes } from "@/components/ui/classes";
import type { Seats } from "@/lib/play/seat";
import { wasWonOnPasses, winnersOf } from "@/lib/show/scores";
import type { Score } from "@/lib/show/scores";
import { nameWidth } from "@/components/show/name-width";
import styles from "./Winner.module.css";

/** There is nothing to cheer when nobody has scored. */
export function isWorthCheering(scores: Score[]): boolean {
  return scores.some(({ total }) => total > 0);
}

/** Who won and why, or a lone contender's score, or that nobody scored. */
export function Winner({ scores, seats }: { scores: Score[]; seats: Seats }): ReactElement {
  const t = useTranslations("show");
  const format = useFormatter();
  const winners = winnersOf(scores);
  const names = format.list(winners.map(({ playerId }) => seats[playerId]?.name ?? ""));
  const [first] = scores;
  const isShared = winners.length > 1;
  const withoutWinner =
    first && scores.length === 1
      ? t("scoredAlone", { name: seats[first.playerId]?.name ?? "", score: first.total })
      : t("nobodyScored");
  const headline = winners.length > 0 ? names : withoutWinner;
  const reasons = [
    isShared && t("sharedWin"),
    wasWonOnPasses(scores) &&
      t(isShared ? "othersPassedMore" : "onPasses", {
        names: format.list(
          scores
            .filter(({ place, total }) => place > 1 && total === winners[0]?.total)
            .map(({ playerId }) => seats[playerId]?.name ?? ""),
        ),
      }),
  ].filter(Boolean);
  return (
    <div className={styles.winner}>
      {isWorthCheering(scores) && <Cup />}
      <div>
        <h2>
          {winners.length > 0 && <small>{t("winner", { count: winners.length })} </small>}
          <span
            className={classes(styles.names, isShared && styles.shared)}
            style={nameWidth(headline)}
          >
            {headline}
          </span>
        </h2>
        {reasons.length > 0 && <p>{reasons.join(" ")}</p>}
      </div>
    </div>
  );
}

function Cup(): ReactElement {
  return (
    <svg viewBox="0 0 64 64" aria-hidden="true">
      <path d="M18 12H7c0 12 5 18 14 19M46 12h11c0 12-5 18-14 19" fill="none" strokeWidth="3.5" />
      <path d="M17 6h30c0 22-4 31-12 34v8c6 1 8 4 8 7H21c0-3 2-6 8-7v-8c-8-3-12-12-12-34zM17 58h30v3H17z" />
      <path
        d="m32 13 2.4 5.3 5.6.6-4.2 3.9 1.2 5.6-5-2.9-5 2.9 1.2-5.6-4.2-3.9 5.6-.6z"
        className={styles.star}
      />
    </svg>
  );
}
