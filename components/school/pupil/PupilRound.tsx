import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { RoundBoard } from "@/components/play/round/RoundBoard";
import { useCountdown } from "@/components/play/round/useCountdown";
import { useRoundSounds } from "@/components/play/round/useRoundSounds";
import { VerdictLine } from "@/components/play/round/VerdictLine";
import { Icon } from "@/components/ui/Icon";
import type { PupilAttemptMove } from "@/lib/school/activity/quiz/attempt";
import type { OwnAttempt } from "@/lib/school/room/views";
import type { RoundMove } from "@/lib/play/round/moves";
import { HandIn } from "./HandIn";
import styles from "./PupilRound.module.css";
import type { PupilPlay } from "./seat";
import { keptAnswerOf, unsentMoves } from "./unsent";

interface Props {
  play: PupilPlay;
  attempt: OwnAttempt<"quiz">;
  menu: ReactNode;
}

function PupilRound({ play, attempt, menu }: Props): ReactElement {
  const t = useTranslations("pupil");
  const { room, name } = play.view;
  const { id: attemptId, view: round, answered, score } = attempt;
  const secondsLeft = useCountdown(round.msLeft, play.seenAt, round.status === "running");
  useRoundSounds(round, secondsLeft, !play.trouble);

  const unsent = unsentMoves(play);
  const send = (move: PupilAttemptMove): void => play.send({ type: "quiz", attemptId, move });
  const onMove = (move: RoundMove): void => {
    const { type } = move;
    if (type === "answer" || type === "choose" || type === "pass" || type === "resume") send(move);
  };
  const total = answered + round.left;
  const isHeld = room.phase === "paused";

  const verdict = round.previous ? (
    <VerdictLine key={round.step} previous={round.previous} closeNote={t("close")} />
  ) : (
    round.step > 0 && (
      <p key={round.step} className={styles.kept}>
        <Icon name="lock" /> {t("answerKept")}
      </p>
    )
  );
  const handIn = !isHeld && secondsLeft > 0 && (
    <HandIn
      attemptId={attemptId}
      step={round.step}
      unanswered={round.left}
      busy={unsent.length > 0}
      onMove={send}
    />
  );
  return (
    <RoundBoard
      roundId={attemptId}
      round={round}
      secondsLeft={secondsLeft}
      score={score}
      pending={unsent}
      refusal={play.refusal}
      keptAnswer={keptAnswerOf(play)}
      onMove={onMove}
      inRoom={{ isHeld, offlineMs: attempt.offlineMs, verdict, control: handIn }}
      caption={
        <div className={styles.caption}>
          {menu}
          <p>
            <strong>{t("progress", { number: answered + 1, total })}</strong> <bdi>{name}</bdi>
          </p>
        </div>
      }
    />
  );
}

/** Empty until a round is under way. It is on the page all along, so its script loads in the lobby. */
export function PupilQuiz({ play, menu }: Omit<Props, "attempt">): ReactElement | null {
  const { attempt } = play.view;
  if (attempt?.kind !== "quiz" || attempt.endReason) return null;
  return <PupilRound key={attempt.id} play={play} attempt={attempt} menu={menu} />;
}
