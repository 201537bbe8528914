"use client";

import { useEffect, useEffectEvent } from "react";
import type { ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { NextButton } from "@/components/play/NextButton";
import { Button } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { clockTime } from "@/lib/common/clock-time";
import type { Refusal } from "@/lib/common/result";
import type { RoundMove, RoundRefusal } from "@/lib/play/round/moves";
import type { RoundView } from "@/lib/play/round/view";
import type { PosedQuestion } from "@/lib/quiz/posed";
import { AnswerForm } from "./AnswerForm";
import type { AnswerProps } from "./AnswerForm";
import { AskedQuestion } from "./AskedQuestion";
import { Choices } from "./Choices";
import { Clock } from "./Clock";
import { LastQuestion } from "./LastQuestion";
import { ReadAgain } from "./ReadAgain";
import styles from "./RoundBoard.module.css";
import { ScoreBox } from "./ScoreBox";
import { VerdictLine } from "./VerdictLine";

interface Props {
  roundId: string;
  round: RoundView;
  secondsLeft: number;
  /** The score to show, which may include an earlier round's. Undefined while it is withheld. */
  score: number | undefined;
  pending: { type: string }[];
  refusal: Refusal | undefined;
  /** An answer that cannot reach the server just now. */
  keptAnswer: string | undefined;
  onMove: (move: RoundMove) => void;
  /** Who is playing, and on what. */
  caption: ReactNode;
  /** From `useReadAloud`, for a player whose questions are read to them. */
  onReadAgain?: () => void;
  /** Stands under "Carry on". */
  whilePaused?: ReactNode;
  /** Stands where the field would, in a round that is answered aloud. */
  masterControls?: (answering: AnswerProps, question: PosedQuestion | undefined) => ReactNode;
  /** In a class's room, where only the teacher pauses. */
  inRoom?: {
    isHeld: boolean;
    /** Lost to a dropped connection, and not yet given back. */
    offlineMs: number;
    /** Stands where the pause button would. */
    control: ReactNode;
    /** Stands where the previous verdict would. */
    verdict: ReactNode;
  };
}

/** A round in play: clock, the previous verdict, question, field and score. */
export function RoundBoard(props: Props): ReactElement {
  const { roundId, round, secondsLeft, score, pending, refusal, keptAnswer, onMove, caption } =
    props;
  const { inRoom, masterControls } = props;
  const t = useTranslations("round");
  // Pause and resume show at once: a pause must hide the question even offline, and a phone opens
  // its keyboard only for a field that appears during the tap.
  const asked = pending.findLast(({ type }) => type === "pause" || type === "resume")?.type;
  const paused = inRoom?.isHeld || (asked ? asked === "pause" : round.status === "paused");
  const cause = round.status === "paused" ? round.cause : "asked";
  const question = round.status === "running" ? round.question : undefined;
  const answering = {
    step: round.step,
    busy: pending.length > 0,
    buzzed: secondsLeft <= 0,
    onMove,
  };

  const verdict = inRoom
    ? inRoom.verdict
    : round.previous && <VerdictLine key={round.step} previous={round.previous} />;
  const isNotice = refusal !== undefined || keptAnswer !== undefined;

  const togglePause = (): void => onMove({ type: paused ? "resume" : "pause" });
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (inRoom || document.querySelector("dialog[open]")) return;
    if (event.key === "Escape" && !event.repeat && !event.isComposing) togglePause();
  });
  useEffect(() => {
    const listening = new AbortController();
    document.addEventListener("keydown", (event) => onKey(event), listening);
    return () => listening.abort();
  }, []);

  return (
    <div className={classes(styles.board, masterControls && !paused && styles.mastered)}>
      <div className={styles.top}>
        <div className={styles.caption}>{caption}</div>
        {props.onReadAgain && <ReadAgain onPress={props.onReadAgain} />}
        {round.msLeft !== null && <Clock secondsLeft={secondsLeft} />}
        {inRoom?.control}
        {!inRoom && !paused && (
          <Button icon="pause" aria-label={t("pause")} onClick={togglePause} />
        )}
      </div>

      <LastQuestion previous={isNotice ? undefined : round.previous} className={styles.verdict}>
        {keptAnswer !== undefined && (
          <p className={styles.kept}>{t("kept", { answer: keptAnswer })}</p>
        )}
        {refusal && keptAnswer === undefined && (
          <p className={styles.refusal}>
            {t(`refusals.${refusal.code as RoundRefusal}`, refusal.values)}
          </p>
        )}
        {!isNotice && verdict}
      </LastQuestion>

      <div className={styles.middle} aria-live="polite">
        {paused ? (
          <div className={styles.paused}>
            <h1>{t("paused")}</h1>
            <p>
              {inRoom && !inRoom.isHeld && cause === "interruption" && inRoom.offlineMs >= 1000
                ? t("stoppedWhileOffline", { time: clockTime(inRoom.offlineMs) })
                : t(`pausedBy.${inRoom?.isHeld ? "teacher" : cause}`)}
            </p>
            {!inRoom?.isHeld && <NextButton onPress={togglePause}>{t("carryOn")}</NextButton>}
            {props.whilePaused}
          </div>
        ) : (
          question && <AskedQuestion key={round.step} question={question} />
        )}
      </div>

      {!paused && (
        <div className={styles.answer}>
          {masterControls ? (
            masterControls(answering, question)
          ) : question?.choices ? (
            <Choices {...answering} choices={question.choices} />
          ) : (
            <AnswerForm {...answering} roundId={roundId} question={question} />
          )}
        </div>
      )}

      <p className={styles.passes}>
        {round.passLimit === null || (round.passes === 0 && secondsLeft > 0)
          ? !question?.choices && !masterControls && round.waiting === 0 && t("passHint")
          : t("passesLeft", { count: round.passLimit - round.passes })}
        {round.waiting > 0 && (
          <span className={styles.waiting}> {t("provisional", { count: round.waiting })}</span>
        )}
      </p>
      <div className={styles.score}>
        {score !== undefined && <ScoreBox score={score} secondsLeft={secondsLeft} />}
      </div>
    </div>
  );
}
