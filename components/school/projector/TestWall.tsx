import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { useCountdown } from "@/components/play/round/useCountdown";
import type { Followed } from "@/components/sync/useFollow";
import { clockTime } from "@/lib/common/clock-time";
import type { ProjectorView } from "@/lib/school/room/views";
import styles from "./Projector.module.css";

/** A silent wall clock, and how many have handed in. `children` tells latecomers how to join. */
export function TestWall(props: Followed<ProjectorView> & { children: ReactNode }): ReactElement {
  const t = useTranslations("projector");
  const { room, names, finished, playing, msLeft, isTicking } = props.view;
  const seconds = Math.max(0, useCountdown(msLeft, props.seenAt, isTicking && !props.trouble));
  const isOver = room.phase === "closed";
  const hasClock = msLeft !== null && !isOver && (playing > 0 || finished === 0);
  return (
    <>
      <div className={styles.side}>{props.children}</div>
      <div className={styles.wall}>
        {hasClock && (
          <p role="timer" aria-label={t("timeLeft")} className={styles.wallClock}>
            {clockTime(seconds * 1000)}
          </p>
        )}
        <p role="status" className={styles.state}>
          {room.phase === "paused" && t("paused")}
          {isOver && t(room.isReleased ? "test.released" : "test.over")}
        </p>
        <p>
          {room.isReleased
            ? t("test.wayBack")
            : t("test.handedIn", { finished, count: names.length })}
        </p>
      </div>
    </>
  );
}
