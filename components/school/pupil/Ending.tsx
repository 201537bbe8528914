import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useGuarded } from "@/components/play/input/useGuarded";
import { useSettled } from "@/components/play/input/useSettled";
import { Button, LinkButton } from "@/components/ui/Button";
import type { OwnAttempt, OwnMarks } from "@/lib/school/room/views";
import styles from "./Ending.module.css";
import { Message } from "./Message";
import { OwnAnswers, Score } from "./OwnMarks";
import { PersonalCode } from "./PersonalCode";
import type { PupilPlay } from "./seat";
import { ZonedTime } from "./ZonedTime";

function hasAnswersToCome({ answers }: OwnMarks, questionCount: number): boolean {
  return answers.length < questionCount || answers.some(({ answer }) => answer === "");
}

/** After an attempt: the marks if the room shows them yet, and another go if one is left. */
export function Ending({ play, attempt }: { play: PupilPlay; attempt: OwnAttempt }): ReactElement {
  const t = useTranslations();
  const { room, name, marks, mayBegin } = play.view;
  const { homework } = room.settings;
  const isClosed = room.phase === "closed";
  // The tap that gave the last answer must not spend an attempt.
  const mayPress = useSettled(attempt.id) && play.pending.length === 0;
  const guarded = useGuarded(attempt.id);
  const { endReason: reason = "closed" } = attempt;

  return (
    <div className={styles.ending} {...guarded}>
      <Message
        icon={marks ? undefined : "check"}
        above={`${name} · ${room.name}`}
        title={reason === "questionLimit" ? t("pupil.end.done") : t(`round.over.${reason}`)}
      >
        {marks && <Score marks={marks} />}
        {marks?.rank !== undefined && (
          <p className={styles.rank}>{t("pupil.end.rank", { rank: marks.rank })}</p>
        )}
        {attempt.hasLate && <p>{t("pupil.end.lateKept")}</p>}
        {marks && attempt.number > 1 && <p>{t("pupil.end.best", { count: attempt.number })}</p>}
        {!marks && <p>{t("pupil.end.answered", { count: attempt.answered })}</p>}
        {!marks && (
          <p>
            {t("pupil.end.withheld")}
            {homework && (
              <strong className={styles.closes}>
                <ZonedTime at={homework.closesAt} timeZone={homework.timeZone} />
              </strong>
            )}
          </p>
        )}
        {marks && hasAnswersToCome(marks, room.questionCount) && (
          <p>{t(isClosed ? "pupil.end.askedElsewhere" : "pupil.end.restLater")}</p>
        )}
        {mayBegin && homework && (
          <>
            <Button
              tone="primary"
              large
              icon="undo"
              aria-disabled={!mayPress}
              onClick={() => mayPress && play.send({ type: "begin", number: attempt.number + 1 })}
            >
              {t("common.tryAgain")}
            </Button>
            <p>{t("pupil.end.triesLeft", { count: homework.attempts - attempt.number })}</p>
          </>
        )}
        {!marks && <PersonalCode view={play.view} />}
      </Message>
      {marks && <OwnAnswers marks={marks} />}
      {isClosed && (
        <LinkButton href="/" icon="home" className={styles.home}>
          {t("common.home")}
        </LinkButton>
      )}
    </div>
  );
}
