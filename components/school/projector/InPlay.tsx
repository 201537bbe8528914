import { useEffect } from "react";
import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { playNotes } from "@/components/play/sound/sound";
import type { Followed } from "@/components/sync/useFollow";
import { LAST_SECONDS } from "@/components/play/round/Clock";
import { BUZZER } from "@/components/play/round/sounds";
import { useCountdown } from "@/components/play/round/useCountdown";
import { classes } from "@/components/ui/classes";
import { clockTime } from "@/lib/common/clock-time";
import type { ProjectorView } from "@/lib/school/room/views";
import { Board } from "./Board";
import styles from "./Projector.module.css";
import { PIP } from "./sounds";

export function Countdown({ view, seenAt }: Followed<ProjectorView>): ReactElement {
  const t = useTranslations("projector");
  const seconds = useCountdown(view.room.msToOpen ?? 0, seenAt, true);
  useEffect(() => void (seconds > 0 && playNotes(PIP)), [seconds]);
  return (
    <p role="timer">
      <small>{t("getReady")}</small> <strong key={seconds}>{Math.max(1, seconds)}</strong>
    </p>
  );
}

/** The clock and the scoreboard. `children` tells latecomers how to join. */
export function InPlay(props: Followed<ProjectorView> & { children: ReactNode }): ReactElement {
  const t = useTranslations("projector");
  const { room, names, finished, answered, board, msLeft, isTicking } = props.view;
  const seconds = Math.max(0, useCountdown(msLeft, props.seenAt, isTicking && !props.trouble));
  const timeIsUp = seconds === 0;
  useEffect(() => void (timeIsUp && playNotes(BUZZER)), [timeIsUp]);
  return (
    <>
      <div className={styles.side}>
        <div>
          {msLeft !== null && (
            <p
              role="timer"
              aria-label={t("timeLeft")}
              className={classes(styles.clock, seconds <= LAST_SECONDS && styles.nearlyOver)}
            >
              {clockTime(seconds * 1000)}
            </p>
          )}
          <p role="status" className={styles.state}>
            {room.phase === "paused" ? t("paused") : timeIsUp && t("finishing")}
          </p>
          <p>{t("finished", { finished, count: names.length })}</p>
        </div>
        {props.children}
      </div>
      {board.length > 0 ? (
        <Board lines={board} />
      ) : (
        <p className={styles.together}>
          {t.rich("answers", { count: answered, large: (count) => <strong>{count}</strong> })}
        </p>
      )}
    </>
  );
}
