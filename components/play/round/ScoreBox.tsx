"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { LAST_SECONDS } from "./Clock";
import styles from "./ScoreBox.module.css";

/** The score, with a border that closes round it in the last seconds. */
export function ScoreBox(props: { score: number; secondsLeft: number }): ReactElement {
  const t = useTranslations("round");
  // The border moves during each second towards where it should be at the end of it.
  const open = Math.min(LAST_SECONDS, Math.max(0, props.secondsLeft - 1));
  return (
    <div role="group" aria-label={t("score")} className={styles.box}>
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <path
          d="M50 3h35a12 12 0 0 1 12 12v70a12 12 0 0 1-12 12H15A12 12 0 0 1 3 85V15A12 12 0 0 1 15 3z"
          pathLength={LAST_SECONDS}
          strokeDasharray={`${LAST_SECONDS} ${LAST_SECONDS}`}
          style={{ strokeDashoffset: open }}
        />
      </svg>
      <span key={props.score} className={styles.points}>
        {props.score}
      </span>
    </div>
  );
}
