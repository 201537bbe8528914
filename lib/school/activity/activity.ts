import type { Random } from "@/lib/common/random";
import type { Locale } from "@/lib/i18n/locales";
import type { Outcome } from "@/lib/play/marks/outcome";
import type { Script } from "@/lib/play/marks/script";
import type { EndReason } from "@/lib/play/round/round";
import type { KeyedQuestion } from "@/lib/quiz/posed";
import type { Question, QuizSnapshot } from "@/lib/quiz/quiz";
import type { RoomSettings } from "@/lib/school/room/settings";
import type { Task, TaskPlan } from "./task";

export interface RoomSetup<OwnTask = Task> {
  settings: RoomSettings;
  task: OwnTask;
  quizzes: QuizSnapshot[];
}

/** One thing that earns marks: a question or a sum. */
export interface TaskItem extends KeyedQuestion {
  id: string;
  /** For a question: the whole of it, and the quiz that it was drawn from. */
  origin?: { question: Question; quizId: string | undefined };
}

/** What a room's pages need to know of its activity. */
export interface ActivityFacts {
  kind: Task["kind"];
  /** The judge marks the answers, so the room's marking applies and an answer can be close. */
  isJudged: boolean;
  /** It has a clock, so a pupil can be given more time. */
  canBeTimed: boolean;
  /** Questions come one at a time, and can be passed. An answer cannot be changed. */
  isRound: boolean;
  /** The activity explains each answer as it goes, so answers cannot be withheld. */
  explainsAtOnce: boolean;
}

export interface AttemptClock {
  /** Null without a time limit. */
  msLeft: number | null;
  usedMs: number;
  isTicking: boolean;
  isPaused: boolean;
  /** Whether more time would be of any use. */
  wantsTime: boolean;
  /** Clock time that passed while the pupil was out of touch, and has not been given back. */
  offlineMs: number;
  /** `usedMs` when the pupil was last heard from, if they are offline now. */
  silentSinceMs: number | undefined;
}

/** How far an attempt has come. */
export interface AttemptProgress {
  script: Script;
  /** Undefined while it is under way. */
  endReason: EndReason | undefined;
  clock?: AttemptClock;
  /** It only holds marks that the teacher entered for work on paper. */
  isOnPaper?: boolean;
  /** The letter on that paper. */
  paperVersion?: string;
}

export interface PupilAllowances {
  extraTime: boolean;
  forgiving: boolean;
}

/** What a room tells an attempt to do. An activity ignores orders that do not apply to it. */
export type Order =
  | { type: "start" | "close" | "pause" | "unpause" | "giveBack" }
  /** The key is out, so no answer that is still on its way may count by itself. */
  | { type: "seal" }
  /** Takes back a handing in. The pupil carries on with the time that they had. */
  | { type: "reopen" }
  /** A pupil with marks from paper begins on a device after all. */
  | { type: "takeUp" }
  | { type: "addTime"; ms: number }
  /** Without `extraTime`, the time stays as it is. */
  | { type: "allow"; forgiving: boolean; extraTime?: boolean }
  | { type: "drop"; questionId: string; isDropped: boolean }
  | { type: "noteOffline"; ms: number }
  | { type: "noteSilence"; usedMs: number };

/** How much a pupil may be told just now: nothing, their marks, or the right answers too. */
export type Disclosure = "nothing" | "marks" | "key";

/**
 * What a room runs. The room handles seats, opening, closing and rulings, and the activity the
 * rest. Each attempt is a play of the activity's game, and `outcomes` are its marked steps.
 */
export interface Activity<OwnTask, Setup, State, Move, View> {
  facts: ActivityFacts;
  /** The items' ids and marks in the order of the results. A pupil may get another order. */
  itemMarks(task: OwnTask): { id: string; marks?: number }[];
  /** In the same order. */
  items(room: RoomSetup<OwnTask>, locale: Locale): TaskItem[];
  /** The plan that would deal another task like this one. */
  planOf(task: OwnTask): TaskPlan;
  dealAttempt(room: RoomSetup<OwnTask>, random: Random): Setup;
  progress(state: State, task: OwnTask, now: number): AttemptProgress;
  /** From the summary that is stored beside a finished attempt. */
  scriptIn(summary: unknown, task: OwnTask): Script;
  moveFor(order: Order, outcomes: Outcome[]): Move | undefined;
  /** Whether a move is an answer, which a paused or closed room takes as it may be in flight. */
  isAnswer(move: Move): boolean;
  view(state: State, outcomes: Outcome[], disclosure: Disclosure, now: number): View;
}
