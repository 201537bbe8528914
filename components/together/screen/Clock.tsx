import { useEffect } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { playNotes } from "@/components/play/sound/sound";
import { useMsSince } from "@/components/play/useMsSince";
import { classes } from "@/components/ui/classes";
import styles from "./Asking.module.css";
import { TICK } from "./sounds";

const LAST_SECONDS = 5;

interface Props {
  msLeft: number;
  totalMs: number;
  seenAt: number | undefined;
  isPaused: boolean;
}

/** A ring that empties round the seconds, and ticks through the last five. */
export function Clock({ msLeft, totalMs, seenAt, isPaused }: Props): ReactElement {
  const t = useTranslations("togetherBoard");
  const ms = Math.max(0, msLeft - useMsSince(seenAt, !isPaused));
  const seconds = Math.ceil(ms / 1000);
  const isNearlyOver = seconds <= LAST_SECONDS;
  useEffect(() => {
    if (isNearlyOver && seconds > 0 && !isPaused) playNotes(TICK);
  }, [isNearlyOver, seconds, isPaused]);
  return (
    <div
      role="timer"
      aria-label={t("secondsLeft", { count: seconds })}
      className={classes(styles.clock, isNearlyOver && styles.nearlyOver)}
    >
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <circle cx="20" cy="20" r="18" />
        <circle cx="20" cy="20" r="18" pathLength="1" strokeDashoffset={1 - ms / totalMs} />
      </svg>
      <span className={classes(seconds > 99 && styles.long)}>{seconds}</span>
    </div>
  );
}
