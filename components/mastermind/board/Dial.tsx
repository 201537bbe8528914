"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import styles from "./Dial.module.css";

const MINUTES_A_TURN = 20;
const times = (count: number): number[] => Array.from({ length: count }, (_, at) => at);

function Numerals({
  values,
  turn,
  radius,
}: {
  values: number[];
  turn: number;
  radius: number;
}): ReactElement[] {
  return values.map((value) => {
    const angle = (2 * Math.PI * value) / turn;
    return (
      <text
        key={value}
        x={(radius * Math.sin(angle)).toFixed(1)}
        y={(-radius * Math.cos(angle)).toFixed(1)}
      >
        {value}
      </text>
    );
  });
}

/** Seconds on the outer ring with the long hand, and minutes on the inner with the short one. */
export function Dial({ totalSeconds }: { totalSeconds: number }): ReactElement {
  const t = useTranslations("mastermind.board");
  const minutes = Math.floor(totalSeconds / 60);
  const seconds = totalSeconds % 60;
  return (
    <svg
      role="img"
      aria-label={t("clock", { minutes, seconds })}
      viewBox="-100 -100 200 200"
      className={styles.dial}
    >
      <circle r="96" className={styles.face} />
      <circle r="55" className={styles.inner} />
      {times(60).map((tick) => (
        <path
          key={tick}
          d={tick % 5 ? "M0-91v5" : "M0-91v10"}
          transform={`rotate(${tick * 6})`}
          className={tick % 5 ? styles.tick : styles.mark}
        />
      ))}
      {times(MINUTES_A_TURN).map((tick) => (
        <path
          key={tick}
          d="M0-55v7"
          transform={`rotate(${tick * 18})`}
          className={tick % 5 ? styles.tick : styles.mark}
        />
      ))}
      <g className={styles.seconds}>
        <Numerals values={[10, 20, 30, 40, 50, 60]} turn={60} radius={69} />
      </g>
      <g className={styles.minutes}>
        <Numerals values={[5, 10, 15, 20]} turn={MINUTES_A_TURN} radius={35} />
      </g>
      <path
        d="M-5 8-1.5-46h3L5 8z"
        transform={`rotate(${(minutes % MINUTES_A_TURN) * 18})`}
        className={styles.shortHand}
      />
      <path
        d="M-2.5 18-1-88h2l1.5 106z"
        transform={`rotate(${seconds * 6})`}
        className={styles.longHand}
      />
      <circle r="6" className={styles.longHand} />
    </svg>
  );
}
