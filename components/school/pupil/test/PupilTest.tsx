import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { NextButton } from "@/components/play/NextButton";
import { Held, Message } from "@/components/school/pupil/Message";
import type { PupilPlay } from "@/components/school/pupil/seat";
import { useHydrated } from "@/components/ui/useHydrated";
import { clockTime } from "@/lib/common/clock-time";
import type { OwnAttempt } from "@/lib/school/room/views";
import { Desk } from "./Desk";
import styles from "./Desk.module.css";
import { QuietClock } from "./QuietClock";
import { Saving, Unsent } from "./Saving";
import { TestEnding } from "./TestEnding";
import { useAnswers } from "./useAnswers";
import type { Answers } from "./useAnswers";
import { usePlace } from "./usePlace";
import { usePreloading } from "./usePreloading";
import { useTimeIsUp } from "./useTimeIsUp";

interface Props {
  play: PupilPlay;
  attempt: OwnAttempt<"test">;
  menu: ReactNode;
}

/** A clock that was stopped by anything but the teacher's pause waits for its pupil. */
function Stopped({
  attempt,
  answers,
}: Pick<Props, "attempt"> & { answers: Answers }): ReactElement {
  const t = useTranslations();
  const { view, offlineMs } = attempt;
  const wasInterrupted = view.status === "paused" && view.cause === "interruption";
  return (
    <Message icon="pause" title={t("round.paused")}>
      <p>
        {wasInterrupted && offlineMs >= 1000
          ? t("round.stoppedWhileOffline", { time: clockTime(offlineMs) })
          : t(wasInterrupted ? "round.pausedBy.interruption" : "sitting.timeGiven")}
      </p>
      <NextButton
        busy={answers.pending.length > 0}
        onPress={() => answers.make({ type: "resume" })}
      >
        {t("round.carryOn")}
      </NextButton>
    </Message>
  );
}

function Sitting({ play, attempt, menu }: Props): ReactElement {
  const t = useTranslations();
  const { view } = attempt;
  const { trouble, seenAt } = play;
  const answers = useAnswers(play, attempt);
  const place = usePlace(attempt);
  const isTimeUp = useTimeIsUp(view, seenAt, answers.flush);
  usePreloading(answers.questions, !trouble);
  if (attempt.endReason) return <TestEnding play={play} attempt={attempt} />;

  const isHandingIn = answers.pending.some(({ type }) => type === "handIn");
  const isSaved = answers.questions.every((one) => one.isSaved) && answers.pending.length === 0;
  const isAtDesk = view.status === "running" && !isTimeUp && !isHandingIn;

  function between(): ReactElement {
    if (play.view.room.phase === "paused") return <Held />;
    if (view.status !== "running") return <Stopped attempt={attempt} answers={answers} />;
    return (
      <Message icon="clock" title={t(isHandingIn ? "sitting.handingIn" : "round.over.time")}>
        {!isSaved && <p>{t("sitting.stay")}</p>}
      </Message>
    );
  }

  return (
    <div className={styles.sitting}>
      <header className={styles.top}>
        {menu}
        <p className={styles.who}>
          <bdi>{play.view.name}</bdi> <bdi>{play.view.room.name}</bdi>
        </p>
        <Saving isSaved={isSaved} trouble={trouble} />
        <QuietClock view={view} seenAt={seenAt} />
      </header>
      <Unsent trouble={trouble} refusal={play.refusal} mayGoOn={isAtDesk} />
      {isAtDesk ? <Desk answers={answers} count={view.count} place={place} /> : between()}
    </div>
  );
}

/** Empty until the test has begun. It is on the page all along, so its script loads in the lobby. */
export function PupilTest({ play, menu }: Omit<Props, "attempt">): ReactElement | null {
  const { attempt } = play.view;
  // The place and the latest typing are in the browser's storage, which the server cannot read.
  if (!useHydrated() || attempt?.kind !== "test") return null;
  return <Sitting key={attempt.id} play={play} attempt={attempt} menu={menu} />;
}
