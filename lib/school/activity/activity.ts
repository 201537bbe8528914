import type { Random } from "@/lib/common/random";
import type { Locale } from "@/lib/i18n/locales";
import type { Outcome } from "@/lib/play/marks/outcome";
import type { Script } from "@/lib/play/marks/script";
import type { EndReason } from "@/lib/play/round/round";
import type { Question, QuizSnapshot } from "@/lib/quiz/quiz";
import type { RoomSettings } from "@/lib/school/room/settings";
import type { Task, TaskPlan } from "./task";

/** What a room was opened with. */
export interface RoomSetup<OwnTask = Task> {
  settings: RoomSettings;
  task: OwnTask;
  quizzes: QuizSnapshot[];
}

/** One thing that earns marks: a question or a sum. */
export interface TaskItem extends Pick<Question, "id" | "text" | "answer" | "note" | "picture"> {
  language: string;
  /** For a question: the whole of it, and the quiz that it was drawn from. */
  origin?: { question: Question; quizId: string | undefined };
}

/** What a room's pages need to know of its activity. */
export interface ActivityFacts {
  kind: Task["kind"];
  /** The judge marks it, so the room's marking applies, and an answer can be close. */
  isJudged: boolean;
  /** It can be timed, and a question can be passed. */
  isRound: boolean;
  /** It teaches as it goes, so its answers cannot be withheld. */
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
  /** How much of the clock was used when they were last heard of, if they are out of touch now. */
  silentSinceMs: number | undefined;
}

/** How far an attempt has come. */
export interface AttemptProgress {
  script: Script;
  /** Undefined while it is under way. */
  endReason: EndReason | undefined;
  clock?: AttemptClock;
}

export interface Allowances {
  extraTime: boolean;
  forgiving: boolean;
}

/** What a room tells an attempt. An activity passes over those that mean nothing to it. */
export type Order =
  | { type: "start" | "close" | "pause" | "unpause" | "giveBack" }
  | { type: "addTime"; ms: number }
  /** Without `extraTime`, the time stays as it is. */
  | { type: "allow"; forgiving: boolean; extraTime?: boolean }
  | { type: "drop"; questionId: string; isDropped: boolean }
  | { type: "noteOffline"; ms: number }
  | { type: "noteSilence"; usedMs: number };

/** How much a pupil may be told just now: nothing of how it goes, their marks, or the key too. */
export type Disclosure = "nothing" | "marks" | "key";

/**
 * What a room runs. The room knows seats, opening, closing and rulings, and asks this for the rest.
 * Each attempt is a play of the activity's own game. `outcomes` are its steps as they are marked.
 */
export interface Activity<OwnTask, Setup, State, Move, View> {
  facts: ActivityFacts;
  /** In the order of the results, which is no pupil's own. */
  itemIds(task: OwnTask): string[];
  /** In the same order. */
  items(room: RoomSetup<OwnTask>, locale: Locale): TaskItem[];
  /** What to ask for to get a task like this one. */
  planOf(task: OwnTask): TaskPlan;
  dealAttempt(room: RoomSetup<OwnTask>, random: Random): Setup;
  progress(state: State, task: OwnTask, now: number): AttemptProgress;
  /** From the summary that is stored beside a finished attempt. */
  scriptIn(summary: unknown, task: OwnTask): Script;
  moveFor(order: Order, outcomes: Outcome[]): Move | undefined;
  /** Whether a pupil's move is taken in a paused or closed room, since it may have been on its way. */
  isAnswer(move: Move): boolean;
  view(state: State, outcomes: Outcome[], disclosure: Disclosure, now: number): View;
}
