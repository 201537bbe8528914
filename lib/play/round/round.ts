import type { Grade } from "@/lib/play/marks/grade";
import { NO_RULINGS } from "@/lib/play/marks/ruling";
import type { Ruling } from "@/lib/play/marks/ruling";
import type { GradedResponse, Script } from "@/lib/play/marks/script";
import type { Marking, Question, QuizSnapshot } from "@/lib/quiz/quiz";

/** How long after the buzzer the question on screen may still be finished. */
export const GRACE_MS = 10_000;

export interface DealtQuestion {
  /** Which of the play's quizzes it comes from. */
  quiz: number;
  id: string;
  /** In the order shown. Present when the answer is picked rather than typed. */
  choices?: string[];
  /** Left out for one mark. */
  marks?: number;
}

export interface RoundSetup {
  questions: DealtQuestion[];
  /** Null for a round without a clock. */
  seconds: number | null;
  /** Null where passes are free, and a passed question comes round again. */
  passLimit: number | null;
  marking: Marking;
  /** The round is answered aloud, to a question master who gives the verdicts. */
  isSpoken?: boolean;
}

export interface AskedQuestion extends Question {
  quiz: QuizSnapshot;
  choices?: string[];
}

export const PAUSE_CAUSES = ["asked", "away", "interruption", "timeGiven", "questionBack"] as const;
export type PauseCause = (typeof PAUSE_CAUSES)[number];

export type EndReason = "time" | "questionLimit" | "handedIn" | "closed";

/** Without a time limit, its times are infinite. */
type Clock =
  | { status: "waiting" }
  | { status: "running"; buzzerAt: number }
  /** `msLeft` is negative after the buzzer. */
  | { status: "paused"; msLeft: number; cause: PauseCause }
  /** `msLeft` is what the player had not used. */
  | { status: "over"; reason: EndReason; msLeft: number };

/** `steps` has an entry for each finished question, so its length is the current one's index. */
export interface Round extends Omit<RoundSetup, "questions">, Script {
  questions: AskedQuestion[];
  /** Taken out by the teacher, who may bring them back. */
  dropped: AskedQuestion[];
  clock: Clock;
  /** The round's own time, plus all that has been added. */
  allowedMs: number;
}

export type RoundEvent =
  | { type: "started"; at: number }
  | ({ type: "responded"; at: number } & GradedResponse)
  | ({ type: "respondedLate" } & GradedResponse)
  | { type: "passed"; at: number }
  | { type: "paused"; at: number; cause: PauseCause }
  | { type: "resumed"; at: number }
  | { type: "timedOut" }
  | { type: "takenBack" }
  | { type: "ended"; reason: "handedIn" | "closed" }
  /** With `keepsLate`, a person has counted or accepted the late response. */
  | { type: "timeAdded"; ms: number; keepsLate?: boolean }
  | { type: "questionDropped"; questionId: string; at: number }
  | { type: "questionBack"; questionId: string }
  /** `marking` is set when a person has changed the marking for later answers too. */
  | { type: "rulingsMade"; rulings: Ruling[]; marking?: Marking };

/** Release 0.1.0's rulings named a step, so only the round can tell what they cover. */
type FirstReleaseEvent =
  | { type: "ruled"; question: number; counts: boolean }
  | { type: "remarked"; marking: Marking; grades: { question: number; grade: Grade }[] };

export type StoredRoundEvent = RoundEvent | FirstReleaseEvent;

export function questionsIn(deal: DealtQuestion[], quizzes: QuizSnapshot[]): AskedQuestion[] {
  return deal.map((dealt) => {
    const quiz = quizzes[dealt.quiz];
    const question = quiz?.questions.find(({ id }) => id === dealt.id);
    if (!quiz || !question) throw new Error(`Question ${dealt.id} is not in its snapshot.`);
    return { ...question, quiz, choices: dealt.choices };
  });
}

export function startRound(setup: RoundSetup, quizzes: QuizSnapshot[]): Round {
  const questions = questionsIn(setup.questions, quizzes);
  const allowedMs = (setup.seconds ?? Infinity) * 1000;
  const script = { steps: [], rulings: NO_RULINGS };
  return { ...setup, ...script, questions, dropped: [], clock: { status: "waiting" }, allowedMs };
}

/** The time until the buzzer, and negative after it. */
export function msLeft(
  { clock, allowedMs }: Pick<Round, "clock" | "allowedMs">,
  now: number,
): number {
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

export function passesOf({ steps }: Round): number {
  return steps.filter(({ kind }) => kind === "passed").length;
}

/** The questions that have no response yet, including the one on screen. */
export function questionsLeft({ questions, steps }: Round): AskedQuestion[] {
  return questions.slice(steps.length - Number(steps.at(-1)?.kind === "unanswered"));
}

export function isUnderWay({ clock }: Pick<Round, "clock">): boolean {
  return clock.status === "running" || clock.status === "paused";
}

/** Whether the round has a running clock, which must be paused if the server stops. */
export function isTicking({ clock, seconds }: Pick<Round, "clock" | "seconds">): boolean {
  return clock.status === "running" && seconds !== null;
}
