import type { Judgement } from "@/lib/judge/verdict";
import type { Marking, Question, QuizSnapshot } from "@/lib/quiz/quiz";

/** How long after the buzzer the question on screen may still be finished. */
export const GRACE_MS = 10_000;

/** The rule behind a question master's verdict, for which nothing was typed. */
export const SPOKEN_RULE = "spoken";

export interface DealtQuestion {
  /** Which of the play's quizzes it comes from. */
  quiz: number;
  id: string;
  /** In the order shown. Present when the answer is picked rather than typed. */
  choices?: string[];
}

export interface RoundSetup {
  questions: DealtQuestion[];
  /** Null for a round without a clock. */
  seconds: number | null;
  /** Null where passes are free, and a passed question comes round again. */
  passLimit: number | null;
  marking: Marking;
  /** Answered aloud, to a question master who gives the verdicts. Absent where it is not. */
  isSpoken?: boolean;
}

export interface AskedQuestion extends Question {
  quiz: QuizSnapshot;
  choices?: string[];
}

/** What the player gave, and how it was marked then. */
export interface Answer extends Judgement {
  typed: string;
}

/** `overturned` while the players' ruling goes against the verdict, or against the clock. */
export type Outcome =
  | ({ kind: "answered"; overturned?: boolean } & Answer)
  | { kind: "passed" }
  /** On screen when time ran out. `late` is an answer that reached the server after that. */
  | { kind: "unanswered"; late?: Answer; overturned?: boolean };

export const PAUSE_CAUSES = ["asked", "away", "interruption", "timeGiven"] as const;
export type PauseCause = (typeof PAUSE_CAUSES)[number];

export type EndReason = "time" | "questionLimit" | "handedIn" | "closed";

/** Without a time limit, its times are infinite. */
type Clock =
  | { status: "waiting" }
  | { status: "running"; buzzerAt: number }
  /** `msLeft` is negative after the buzzer. */
  | { status: "paused"; msLeft: number; cause: PauseCause }
  | { status: "over"; reason: EndReason };

export interface Round extends Omit<RoundSetup, "questions"> {
  questions: AskedQuestion[];
  /** One for each question that is done with, so its length names the current question. */
  outcomes: Outcome[];
  clock: Clock;
  /** Its own time, and all that has been added. */
  allowedMs: number;
}

export type RoundEvent =
  | { type: "started"; at: number }
  | ({ type: "answered"; at: number } & Answer)
  | { type: "passed"; at: number }
  | { type: "paused"; at: number; cause: PauseCause }
  | { type: "resumed"; at: number }
  | { type: "timedOut" }
  | { type: "takenBack" }
  | ({ type: "answeredLate" } & Answer)
  | { type: "ruled"; question: number; counts: boolean }
  | { type: "ended"; reason: "handedIn" | "closed" }
  | { type: "timeAdded"; ms: number }
  | { type: "remarked"; marking: Marking; answers: (Judgement & { question: number })[] };

export function startRound(setup: RoundSetup, quizzes: QuizSnapshot[]): Round {
  const questions = setup.questions.map((dealt) => {
    const quiz = quizzes[dealt.quiz];
    const question = quiz?.questions.find(({ id }) => id === dealt.id);
    if (!quiz || !question) throw new Error(`Question ${dealt.id} is not in its snapshot.`);
    return { ...question, quiz, choices: dealt.choices };
  });
  const allowedMs = (setup.seconds ?? Infinity) * 1000;
  return { ...setup, questions, outcomes: [], clock: { status: "waiting" }, allowedMs };
}

/** The time until the buzzer, and negative after it. */
export function msLeft({ clock, allowedMs }: Round, now: number): number {
  switch (clock.status) {
    case "waiting":
      return allowedMs;
    case "running":
      return clock.buzzerAt - now;
    case "paused":
      return clock.msLeft;
    case "over":
      return 0;
  }
}

/** What the player gave, in time or not. */
export function answerOf(outcome: Outcome): Answer | undefined {
  if (outcome.kind === "passed") return undefined;
  return outcome.kind === "answered" ? outcome : outcome.late;
}

export function isOverturned(outcome: Outcome): boolean {
  return outcome.kind !== "passed" && outcome.overturned === true;
}

export function wasRightInTime(outcome: Outcome): boolean {
  return outcome.kind === "answered" && outcome.verdict !== "wrong";
}

export function earnsPoint(outcome: Outcome): boolean {
  return wasRightInTime(outcome) !== isOverturned(outcome);
}

export function scoreOf({ outcomes }: Round): number {
  return outcomes.filter(earnsPoint).length;
}

export function passesOf({ outcomes }: Round): number {
  return outcomes.filter((outcome) => outcome.kind === "passed").length;
}

export function isUnderWay({ clock }: Round): boolean {
  return clock.status === "running" || clock.status === "paused";
}

/** Whether a clock is going that a stop of the server should not run down. */
export function isTicking({ clock, seconds }: Round): boolean {
  return clock.status === "running" && seconds !== null;
}
