"use client";

import { useRouter } from "next/navigation";
import { useEffect } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { MuteSwitch } from "@/components/play/sound/MuteSwitch";
import { usePlay } from "@/components/play/usePlay";
import { Portrait } from "@/components/family/household/Portrait";
import { AnswerForm } from "@/components/play/round/AnswerForm";
import { AskedQuestion } from "@/components/play/round/AskedQuestion";
import { Choices } from "@/components/play/round/Choices";
import { LastQuestion } from "@/components/play/round/LastQuestion";
import { TroubleNotice } from "@/components/play/round/TroubleNotice";
import { useReadAloud } from "@/components/play/round/useReadAloud";
import { useRoundSounds } from "@/components/play/round/useRoundSounds";
import { VerdictLine } from "@/components/play/round/VerdictLine";
import { preloadAnswering } from "@/components/quiz/Answering";
import { isOneLine } from "@/components/quiz/Reviewing";
import { Button } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { Notice } from "@/components/ui/Notice";
import type { Seen } from "@/lib/play/game";
import type { Seat } from "@/lib/play/seat";
import type { PracticeMove, PracticeView } from "@/lib/family/practice/practice";
import type { RoundMove, RoundRefusal } from "@/lib/play/round/moves";
import { wasSurelyRight } from "@/lib/play/marks/outcome";
import { isWaiting } from "@/lib/play/marks/waiting";
import { HeldAnswer } from "./HeldAnswer";
import { Progress } from "./Progress";
import styles from "./Sitting.module.css";
import { StopButton } from "./StopButton";
import { HeldQuestion, WholeCard } from "./WholeCard";

interface Props {
  playId: string;
  first: Seen<PracticeView>;
  seat: Seat | undefined;
  subject: string;
  readsAloud: boolean;
}

export function Sitting({ playId, first, seat, subject, readsAloud }: Props): ReactElement {
  const t = useTranslations();
  const router = useRouter();
  const { view, pending, refusal, trouble, send } = usePlay<PracticeMove, PracticeView>(
    playId,
    first,
  );
  const { round, marks, length, isFinished } = view;
  const { step, previous } = round;
  const next = round.status === "running" && !isFinished ? round.question : undefined;
  // Goes on without waiting: a phone opens its keyboard only for a field shown during the tap.
  const held = next && pending.some(({ type }) => type === "goOn") ? undefined : view.held;
  const question = held ? undefined : next;
  const busy = pending.length > 0;
  const onMove = (move: RoundMove): void => send({ type: "round", move });
  const answering = { step, busy, buzzed: false, passLabel: t("practice.dontKnow"), onMove };
  const wentStraightOn = typeof previous === "object" && wasSurelyRight(previous.outcome);
  const lastRight = question && wentStraightOn ? previous : undefined;
  const line = question && isOneLine(question) ? question : undefined;

  useRoundSounds(round, Infinity, true);
  const readAgain = useReadAloud(
    question ? round : { ...round, status: "waiting", previous: held },
    readsAloud,
  );
  // Fetched while the last answer is being read, so that the next question appears at a tap.
  useEffect(() => void (next && !isOneLine(next) && preloadAnswering([next])), [next]);
  // The results are at this same address, so a refresh shows them.
  useEffect(() => void (isFinished && router.refresh()), [isFinished, router]);

  return (
    <main className={styles.sitting}>
      <header className={styles.top}>
        {seat?.portrait && <Portrait name={seat.portrait} className={styles.portrait} />}
        <p className={styles.caption}>
          <strong>{seat?.name ?? t("practice.title")}</strong>{" "}
          <span>{subject || t("practice.missed.subject")}</span>
        </p>
        <MuteSwitch />
        <StopButton mayFinish={step > 0} onFinish={() => send({ type: "finish" })} />
      </header>
      <Progress
        marks={held && isWaiting(held.outcome) ? marks.slice(0, -1) : marks}
        length={length}
        current={question ? step : step - 1}
      />

      <LastQuestion previous={lastRight} className={styles.last}>
        {lastRight && <VerdictLine key={step} previous={lastRight} />}
      </LastQuestion>

      {question && !line ? (
        <WholeCard key={step} {...answering} playId={playId} question={question} />
      ) : (
        <div
          className={classes(styles.card, held && !isOneLine(held) && styles.whole)}
          aria-live="polite"
        >
          {line && <AskedQuestion key={step} question={line} />}
          {held && <HeldQuestion key={step - 1} held={held} />}
          {isFinished && <p className={styles.loading}>{t("common.loading")}</p>}
        </div>
      )}

      <div className={styles.below}>
        {line?.choices && <Choices {...answering} choices={line.choices} />}
        {line && !line.choices && <AnswerForm {...answering} roundId={playId} question={line} />}
        {readAgain && (
          <Button icon="sound" className={styles.again} onClick={readAgain}>
            {t("practice.hearAgain")}
          </Button>
        )}
        <div role="status">
          {held && (
            <HeldAnswer
              key={step}
              held={held}
              isLast={!next}
              busy={busy}
              onRule={(ruled) => onMove({ type: "rule", question: step - 1, marks: ruled })}
              onGoOn={() => send({ type: "goOn", step })}
            />
          )}
        </div>
        {refusal && (
          <Notice tone="warn">
            {t(`round.refusals.${refusal.code as RoundRefusal}`, refusal.values)}
          </Notice>
        )}
        {trouble && <TroubleNotice trouble={trouble} />}
      </div>
    </main>
  );
}
