import { RULES } from "@/lib/play/marks/grade";
import type { Grade } from "@/lib/play/marks/grade";
import { markScript } from "@/lib/play/marks/marking";
import { isResponse, scoreOf } from "@/lib/play/marks/outcome";
import type { Outcome } from "@/lib/play/marks/outcome";
import { countWaiting, isSurelyRight, isWaiting, sureScoreOf } from "@/lib/play/marks/waiting";
import { keyed, posed } from "@/lib/quiz/posed";
import type { KeyedQuestion, PosedQuestion } from "@/lib/quiz/posed";
import type { Question } from "@/lib/quiz/quiz";
import { msLeft, passesOf } from "./round";
import type { EndReason, PauseCause, Round } from "./round";

/** A question that is done with, and may therefore be shown with its answer. */
export interface Revealed extends KeyedQuestion {
  outcome: Outcome;
}

/** What a question master needs in order to rule on the open question. */
export type Crib = Pick<Question, "answer" | "keywords" | "note">;

interface Progress {
  /** The number of the current question, from 0. */
  step: number;
  score: number;
  /** How many answers wait for a person, and the score without them. */
  waiting: number;
  sureScore: number;
  passes: number;
  passLimit: number | null;
  /** Null without a clock. */
  msLeft: number | null;
  /** How the previous question went. A passed one keeps its answer until the round is over. */
  previous?: Revealed | "passed" | "dropped";
}

export type RoundView = Progress &
  (
    | { status: "waiting" }
    | { status: "running"; question: PosedQuestion }
    | { status: "paused"; cause: PauseCause }
    | { status: "over"; reason: EndReason; revealed: Revealed[] }
  );

function reveal(
  { questions }: Round,
  outcome: Outcome | undefined,
  step: number,
): Revealed | undefined {
  const question = questions[step];
  if (!question || !outcome) return undefined;
  return { ...keyed(question, question.quiz.language), outcome };
}

/** Every question that was asked. Only for a round that is over. */
export function revealAll(round: Round, outcomes = markScript(round)): Revealed[] {
  return outcomes.flatMap((outcome, step) => reveal(round, outcome, step) ?? []);
}

/** These say how a response was given or marked, and nothing of the answer. */
const HINTLESS: string[] = [RULES.ruling, RULES.unmarked, RULES.blank, RULES.choice];

/**
 * Hides a missed or close question's answers and note, and the judge's reasons, which hint at them.
 * An answer that waits also loses its provisional marks.
 */
export function withoutKey<Shown extends Revealed>(revealed: Shown): Shown {
  const { outcome } = revealed;
  if (isSurelyRight(outcome)) return revealed;
  const parts = revealed.parts.map((part) => ({ ...part, answer: "" }));
  const hidden = { ...revealed, answer: "", note: "", parts };
  if (!isResponse(outcome)) return hidden;
  const isHeld = isWaiting(outcome);
  const untold = ({ reasons, words, ...grade }: Grade): Grade => ({
    ...grade,
    parts: [],
    rule: HINTLESS.includes(grade.rule) ? grade.rule : RULES.untold,
    ...(isHeld && { marks: 0 }),
  });
  const { lateChange, judged, grade, ...rest } = outcome;
  const told = isHeld ? { ...rest, kind: "wrong" as const, earned: 0 } : rest;
  return { ...hidden, outcome: { ...told, judged: untold(judged), grade: untold(grade) } };
}

/** The open question's answer, which only a host may see. */
export function cribOf({ clock, questions, steps }: Round): Crib | undefined {
  const open = clock.status === "running" ? questions[steps.length] : undefined;
  return open && { answer: open.answer, keywords: open.keywords, note: open.note };
}

/** A room gives the `outcomes`, since its teacher's rulings bear on them. */
export function viewRound(round: Round, now: number, outcomes = markScript(round)): RoundView {
  const { clock, steps, questions, passLimit } = round;
  const latest = steps.at(-1)?.kind;
  const progress: Progress = {
    step: steps.length,
    score: scoreOf(outcomes),
    waiting: countWaiting([{ outcomes }]),
    sureScore: sureScoreOf(outcomes),
    passes: passesOf(round),
    passLimit,
    msLeft: round.seconds === null ? null : msLeft(round, now),
    previous:
      latest === "passed" || latest === "dropped"
        ? latest
        : reveal(round, outcomes.at(-1), steps.length - 1),
  };
  switch (clock.status) {
    case "waiting":
      return { ...progress, status: "waiting" };
    case "paused":
      return { ...progress, status: "paused", cause: clock.cause };
    case "over":
      return {
        ...progress,
        status: "over",
        reason: clock.reason,
        revealed: revealAll(round, outcomes),
      };
    case "running": {
      const current = questions[steps.length];
      if (!current) throw new Error("A running round has run out of questions.");
      const question = posed(current, current.quiz, current.choices);
      return { ...progress, status: "running", question };
    }
  }
}
