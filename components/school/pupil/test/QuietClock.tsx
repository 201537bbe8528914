import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useCountdown } from "@/components/play/round/useCountdown";
import { classes } from "@/components/ui/classes";
import { Icon } from "@/components/ui/Icon";
import { clockTime } from "@/lib/common/clock-time";
import type { SittingView } from "@/lib/school/activity/test/view";
import styles from "./Desk.module.css";

/** A screen reader hears the clock only as it reaches these minutes. */
const MILESTONES = [10, 5, 1];
const LAST_SECONDS = 120;

/** Shows whole minutes until the last two, so that nothing ticks in the corner of the eye. */
export function QuietClock(props: {
  view: SittingView;
  seenAt: number | undefined;
}): ReactElement | null {
  const t = useTranslations();
  const { msLeft, status } = props.view;
  const seconds = Math.max(0, useCountdown(msLeft, props.seenAt, status === "running"));
  if (msLeft === null) return null;
  const minutes = Math.round(seconds / 60);
  const isNearlyOver = seconds <= LAST_SECONDS;
  const milestone = MILESTONES.find((one) => Math.ceil(seconds / 60) === one);
  return (
    <p className={classes(styles.clock, isNearlyOver && styles.nearlyOver)}>
      <Icon name="clock" />
      <span role="timer" aria-label={t("round.timeLeft")}>
        {isNearlyOver ? clockTime(seconds * 1000) : t("sitting.minutes", { minutes })}
      </span>
      <span role="status" className="spoken">
        {milestone && t("sitting.minutesLeft", { minutes: milestone })}
      </span>
    </p>
  );
}
