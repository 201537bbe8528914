import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useCountdown } from "@/components/play/round/useCountdown";
import { classes } from "@/components/ui/classes";
import type { GameFace } from "@/lib/together/views";
import styles from "./Clock.module.css";

const HURRY_SECONDS = 5;

interface Props {
  clock: NonNullable<GameFace["clock"]>;
  seenAt: number | undefined;
  isRunning: boolean;
}

export function Clock({ clock, seenAt, isRunning }: Props): ReactElement {
  const t = useTranslations("togetherPhone");
  const seconds = Math.max(0, useCountdown(clock.msLeft, seenAt, isRunning));
  const isNearlyOver = seconds <= HURRY_SECONDS;
  return (
    <div className={classes(styles.clock, isNearlyOver && styles.nearlyOver)}>
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <circle cx="20" cy="20" r="18" />
        <circle
          cx="20"
          cy="20"
          r="18"
          pathLength={1}
          style={{ strokeDashoffset: Math.max(0, 1 - (seconds * 1000) / clock.totalMs) }}
        />
      </svg>
      <span
        role="timer"
        className={classes(seconds >= 100 && styles.long)}
        aria-label={t("secondsLeft", { count: seconds })}
      >
        {seconds}
      </span>
      <span className="spoken" aria-live="polite">
        {isNearlyOver && t("nearlyOver")}
      </span>
    </div>
  );
}
