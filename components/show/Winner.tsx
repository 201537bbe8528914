"use client";

import type { ReactElement } from "react";
import { useFormatter, useTranslations } from "use-intl";
import type { Seats } from "@/lib/game/seat";
import { wasWonOnPasses, winnersOf } from "@/lib/show/scores";
import type { Score } from "@/lib/show/scores";
import styles from "./Winner.module.css";

export function Winner({ scores, seats }: { scores: Score[]; seats: Seats }): ReactElement {
  const t = useTranslations("show");
  const format = useFormatter();
  const names = winnersOf(scores).map(({ playerId }) => seats[playerId]?.name ?? "");
  return (
    <div className={styles.winner}>
      <svg viewBox="0 0 64 64" aria-hidden="true">
        <path d="M18 12H7c0 12 5 18 14 19M46 12h11c0 12-5 18-14 19" fill="none" strokeWidth="3.5" />
        <path d="M17 6h30c0 22-4 31-12 34v8c6 1 8 4 8 7H21c0-3 2-6 8-7v-8c-8-3-12-12-12-34zM17 58h30v3H17z" />
        <path
          d="m32 13 2.4 5.3 5.6.6-4.2 3.9 1.2 5.6-5-2.9-5 2.9 1.2-5.6-4.2-3.9 5.6-.6z"
          className={styles.star}
        />
      </svg>
      <div>
        <h2>
          <small>{t("winner", { count: names.length })}</small>{" "}
          <span className={names.length > 1 ? styles.shared : undefined}>{format.list(names)}</span>
        </h2>
        {wasWonOnPasses(scores) && <p>{t("onPasses")}</p>}
      </div>
    </div>
  );
}
