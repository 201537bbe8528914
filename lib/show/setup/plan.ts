import type { Help } from "@/lib/family/household/member";
import type { Locale } from "@/lib/i18n/locales";
import type { Role } from "@/lib/play/game";
import { LIMITS } from "@/lib/quiz/limits";
import type { Marking } from "@/lib/quiz/quiz";

export const SHOW = {
  mostContenders: 4,
  passLimit: 16,
  usualSeconds: 120,
  fewestSeconds: 5,
  mostSeconds: 600,
  /** With fewer questions than this, a round will probably end before its time. */
  comfortableShare: 15,
  occupationLength: 60,
} as const;

/** What one contender plays on, and with what help. */
interface Place {
  quizId: string;
  /** In place of the show's: an easier pack, or their own language. */
  generalQuizId?: string;
  helps?: Help[];
}

export interface Contender extends Place {
  name: string;
  occupation: string;
  /** The contender gave no name, so the household does not remember them. */
  isGuest?: boolean;
  /** Age and language are only saved with the player. Null clears them. */
  age?: number | null;
  language?: Locale | null;
}

/** What set-up asks for. */
export interface ShowPlan {
  contenders: Contender[];
  generalQuizId: string;
  seconds: number;
  /** Absent when each quiz is marked as its author chose. */
  marking?: Marking;
  /** Somebody reads the questions out, and says whether the spoken answers are right. */
  withMaster?: boolean;
}

/** A plan whose contenders have become players. */
export interface SeatedPlan extends Omit<ShowPlan, "contenders"> {
  contenders: (Place & { playerId: string })[];
}

/** The quiz of each round in playing order: every special subject, then general knowledge. */
export function quizOfEachRound(plan: ShowPlan | SeatedPlan): string[] {
  return [
    ...plan.contenders.map(({ quizId }) => quizId),
    ...plan.contenders.map(({ generalQuizId }) => generalQuizId ?? plan.generalQuizId),
  ];
}

/** The one role that moves a show on. With a question master, a player only watches. */
export function controllingRole({ withMaster }: Pick<ShowPlan, "withMaster">): Role {
  return withMaster ? "host" : "player";
}

export function roundsOn(quizId: string, quizOfRound: string[]): number {
  return quizOfRound.filter((id) => id === quizId).length;
}

/** Rounds get equal shares of a quiz, and any remainder is left out. */
export function questionsPerRound(questionCount: number, rounds: number): number {
  return Math.min(LIMITS.questions, Math.floor(questionCount / rounds));
}
