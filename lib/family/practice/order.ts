import type { Help, Member } from "@/lib/family/household/member";

/** The helps that apply to practice, which has no clock and lets the player pick the quiz. */
export const PRACTICE_HELPS = ["choices", "forgiving", "readAloud"] as const satisfies Help[];

/** What set-up asks for. */
export interface PracticeOrder {
  /** A remembered player, or else a name. With an empty name, nothing is remembered. */
  who: { playerId: string } | { name: string };
  /** Null for the questions that they have missed. */
  quizId: string | null;
  helps: Help[];
}

export type PracticeRefusal =
  "nameTooLong" | "playerGone" | "quizGone" | "emptyQuiz" | "nothingMissed" | "tooManyNew";

/** What set-up knows of a quiz: enough to choose it by, and none of its questions. */
export interface PracticeQuiz {
  id: string;
  name: string;
  language: string;
  questionCount: number;
  isOpen: boolean;
  /** Written for young children. */
  isEasy: boolean;
}

export interface MissedCounts {
  due: number;
  resting: number;
  learned: number;
}

/** A remembered player, with what there is for them to practise. */
export interface Learner extends Member {
  missed: MissedCounts;
  /** How many of each quiz's questions they have met, by the quiz's id. */
  met: Record<string, number>;
}

const OLDEST_YOUNG_CHILD = 9;

type Player = Pick<Member, "age" | "preferences">;

/** A player without an age counts as young if they have asked for easier questions. */
export function isYoungChild(player: Player | undefined): boolean {
  if (!player) return false;
  const { age, preferences } = player;
  return age === null ? preferences.helps?.includes("easier") === true : age <= OLDEST_YOUNG_CHILD;
}

/** The most questions in one sitting. */
export function sittingLength(player: Player | undefined): number {
  return isYoungChild(player) ? 10 : 20;
}
