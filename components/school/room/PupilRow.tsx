import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useCountdown } from "@/components/play/round/useCountdown";
import { Button } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { Icon } from "@/components/ui/Icon";
import { clockTime } from "@/lib/common/clock-time";
import { shownMsLeft } from "@/lib/school/room/roster";
import type { PupilLine, TeacherView } from "@/lib/school/room/views";
import styles from "./Roster.module.css";
import type { Moves } from "./useMoves";

interface Props {
  pupil: PupilLine;
  view: TeacherView;
  seenAt: number | undefined;
  shows: { scores: boolean; allowances: boolean };
  make: Moves["make"];
  onOpen: () => void;
}

/** A component of its own, so that only this part renders again as the clock runs. */
function Standing({ pupil, view, seenAt, shows }: Props): ReactElement {
  const t = useTranslations("rooms.roster");
  const { status } = pupil;
  const msLeft = shownMsLeft(pupil, view, shows.allowances);
  const seconds = useCountdown(msLeft, seenAt, status === "playing");
  const words = view.room.activity.kind === "test" ? "testStatuses" : "statuses";
  const hasClock = status !== "finished" && msLeft !== null && seconds > 0;
  return (
    <span className={styles.standing}>
      {status === "finished" && <Icon name="check" />}
      {status === "paused" && <Icon name="pause" />}
      <span className={classes(hasClock && "spoken")}>{t(`${words}.${status}`)} </span>
      {hasClock && clockTime(seconds * 1000)}
    </span>
  );
}

/** A row of fixed height: buttons that come and go take their space from the progress bar. */
export function PupilRow(props: Props): ReactElement {
  const { pupil, view, shows, make, onOpen } = props;
  const t = useTranslations("rooms.roster");
  const { playerId, isOnline, answered, offlineMs, late, status } = pupil;
  const { room } = view;
  const name = pupil.name || t("erased");
  const isMissed =
    !isOnline && status !== "finished" && room.phase !== "closed" && !room.settings.homework;
  const connection = t(isOnline ? "online" : "offline");
  const time = clockTime(offlineMs);
  const isOwedTime = offlineMs >= 1000;
  const tags = [
    isMissed && connection,
    pupil.isOnPaper && t("onPaper"),
    pupil.isGuest && t("guest"),
    pupil.attempts > 1 && t("attempt", { number: pupil.attempts }),
    shows.allowances && pupil.extraTime && t("extraTime"),
    shows.allowances && pupil.forgiving && t("forgiving"),
  ].filter(Boolean);

  return (
    <li aria-label={name} className={classes(styles.row, isMissed && styles.missed)}>
      <div className={styles.line}>
        <span role="img" aria-label={connection} title={connection} className={styles.connection}>
          <Icon name={isOnline ? "online" : "offline"} />
        </span>
        <button type="button" title={t("manage", { name })} onClick={onOpen}>
          <bdi>{name}</bdi>
          <Icon name="down" />
        </button>
        {shows.scores && <strong>{t("score", { score: pupil.score })}</strong>}
        <Standing {...props} />
      </div>
      <div className={styles.line}>
        {isOwedTime && (
          <Button
            className={styles.mend}
            onClick={() =>
              make({ type: "giveBack", playerId }, { text: t("gaveBack", { name }), about: pupil })
            }
          >
            {t("giveBack", { time })}
          </Button>
        )}
        {pupil.isOnPaper && <span className={styles.tags}>{tags.join(" · ")}</span>}
        {!pupil.isOnPaper && !(isOwedTime && late.length > 0) && (
          <>
            <progress
              aria-label={t("answered")}
              value={answered}
              max={Math.max(1, room.questionCount)}
            />
            <span className={styles.tags}>{tags.join(" · ")}</span>
            <span className={styles.answered} title={t("answered")}>
              {answered}/{room.questionCount}
            </span>
          </>
        )}
        {late.length > 0 && (
          <Button
            className={classes(styles.mend, styles.late)}
            onClick={() =>
              make(
                { type: "countLate", late, isCounted: true },
                {
                  text: t("counted", { name, count: late.length }),
                  about: pupil,
                  undo: { type: "countLate", late, isCounted: false },
                },
              )
            }
          >
            {t("countLate", { count: late.length })}
          </Button>
        )}
      </div>
    </li>
  );
}
