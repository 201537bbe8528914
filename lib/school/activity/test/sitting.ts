import { NO_RULINGS } from "@/lib/play/marks/ruling";
import type { Ruling, Rulings } from "@/lib/play/marks/ruling";
import type { GradedResponse, Script, Step } from "@/lib/play/marks/script";
import { questionsIn } from "@/lib/play/round/round";
import type { AskedQuestion, DealtQuestion } from "@/lib/play/round/round";
import type { Marking, QuizSnapshot } from "@/lib/quiz/quiz";
import { marksOf } from "@/lib/quiz/types/types";
import { USUAL_TIMEKEEPING } from "@/lib/school/activity/timekeeping";
import type {
  ClockEvent,
  Timed,
  Timekeeping,
  TimekeepingEvent,
} from "@/lib/school/activity/timekeeping";

export interface SittingSetup {
  questions: DealtQuestion[];
  /** Null for no time limit. */
  seconds: number | null;
  marking: Marking;
  quizzes: QuizSnapshot[];
}

/** What a pupil has done with one question. */
export interface Entry {
  /** Undefined while it is blank. */
  response?: GradedResponse;
  /** What arrived after the end, for the teacher to count or not. */
  late?: GradedResponse;
  /** That of the latest change. The page gives each change a higher one than any it has seen. */
  stamp: number;
  isFlagged: boolean;
}

/** One pupil's go at a test. Every answer can be changed until it is over. */
export interface Sitting extends Timed, Timekeeping {
  questions: AskedQuestion[];
  /** One for each question. */
  entries: Entry[];
  /** The ids of the questions that the teacher has taken out. */
  dropped: string[];
  marking: Marking;
  /** The room's marking, to which it returns when an allowance is taken away. */
  usualMarking: Marking;
  rulings: Rulings;
  /** After the end, a change that was on its way still counts until this moment. */
  graceUntil: number;
  /** Set while the pupil has sat it only on paper. `version` is a letter. */
  paper?: { version?: string };
}

/** `question` is a question's place in this sitting, counted from 0. */
export type SittingEvent =
  | ClockEvent
  | TimekeepingEvent
  | { type: "saved"; question: number; stamp: number; response?: GradedResponse }
  | { type: "savedLate"; question: number; stamp: number; response: GradedResponse }
  | { type: "flagged"; question: number; isFlagged: boolean }
  | { type: "ended"; reason: "time" | "handedIn" | "closed"; at: number }
  | { type: "sealed" }
  | { type: "reopened" }
  | { type: "satOnPaper"; version?: string }
  | { type: "takenUp" }
  | { type: "dropSet"; questionId: string; isDropped: boolean }
  | { type: "rulingsMade"; rulings: Ruling[]; marking?: Marking };

export function startSitting({ questions, seconds, marking, quizzes }: SittingSetup): Sitting {
  return {
    ...USUAL_TIMEKEEPING,
    questions: questionsIn(questions, quizzes),
    entries: questions.map(() => ({ stamp: 0, isFlagged: false })),
    dropped: [],
    seconds,
    allowedMs: (seconds ?? Infinity) * 1000,
    clock: { status: "waiting" },
    marking,
    usualMarking: marking,
    rulings: NO_RULINGS,
    graceUntil: 0,
  };
}

export function isHandedIn({ clock }: Sitting): boolean {
  return clock.status === "over" && clock.reason === "handedIn";
}

/** It has one step for each question, in the sitting's order. */
export function scriptOf({ questions, entries, rulings }: Sitting): Script {
  const steps = questions.map((question, at): Step => {
    const [questionId, { response, late } = {}] = [question.id, entries[at]];
    if (late) return { questionId, kind: "late", ...late, inTime: response };
    if (response) return { questionId, kind: "answered", ...response };
    return { questionId, kind: "blank", outOf: marksOf(question) };
  });
  return { steps, rulings };
}
