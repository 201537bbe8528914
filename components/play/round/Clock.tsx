"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { classes } from "@/components/ui/classes";
import { clockTime } from "@/lib/common/clock-time";
import { GRACE_MS } from "@/lib/play/round/round";
import styles from "./Clock.module.css";

export const LAST_SECONDS = 15;
/** A screen reader hears the clock only as it reaches these. */
const MILESTONES = [60, 30, LAST_SECONDS];

export function Clock({ secondsLeft }: { secondsLeft: number }): ReactElement {
  const t = useTranslations("round");
  const buzzed = secondsLeft <= 0;
  const shown = Math.max(0, buzzed ? secondsLeft + GRACE_MS / 1000 : secondsLeft);
  const atMilestone = MILESTONES.includes(secondsLeft);
  return (
    <div
      className={classes(
        styles.clock,
        secondsLeft <= LAST_SECONDS && styles.nearlyOver,
        buzzed && styles.buzzed,
      )}
    >
      <span role="status" className={buzzed ? styles.finish : "spoken"}>
        {buzzed ? t("finishThisOne") : atMilestone && t("secondsLeft", { count: secondsLeft })}
      </span>
      <span role="timer" aria-label={t("timeLeft")} className={styles.digits}>
        {buzzed ? shown : clockTime(shown * 1000)}
      </span>
    </div>
  );
}
