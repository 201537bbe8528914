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

/** What set-up asks for. */
export interface ShowPlan {
  contenders: { name: string; occupation: string; quizId: string }[];
  generalQuizId: string;
  seconds: number;
  /** Absent when each quiz is marked as its author chose. */
  marking?: Marking;
}

/** A plan whose contenders have become players. */
export interface SeatedPlan extends Omit<ShowPlan, "contenders"> {
  contenders: { playerId: string; quizId: string }[];
}

/** The quiz of each round in playing order: every special subject, then general knowledge. */
export function quizOfEachRound(plan: ShowPlan): string[] {
  return [
    ...plan.contenders.map(({ quizId }) => quizId),
    ...plan.contenders.map(() => plan.generalQuizId),
  ];
}

export function roundsOn(quizId: string, quizOfRound: string[]): number {
  return quizOfRound.filter((id) => id === quizId).length;
}

/** Shares are equal, so what does not divide evenly is left out. */
export function shareOf(questionCount: number, rounds: number): number {
  return Math.floor(questionCount / rounds);
}
