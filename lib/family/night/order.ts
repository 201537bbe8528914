import type { TogetherPlan } from "@/lib/together/plan";

export const NIGHT = {
  rounds: 3,
  perRound: 10,
  lengths: [3, 5, 10, 15, 20],
  /** A larger night is a party or a pub, whose names would bury the household's own. */
  mostToRemember: 12,
} as const;

/** Each quiz is a round. One that is named twice gives two rounds of different questions. */
export type NightOrder = Omit<TogetherPlan, "kind">;

export type NightRefusal = "quizGone" | "noQuestions" | "tooManyNew";

export interface NightQuiz {
  id: string;
  name: string;
  kind: "general" | "special";
  language: string;
  isPack: boolean;
  questionCount: number;
  /** How many of its questions nobody in the household has met. */
  freshCount: number;
  /** The visitor is an author who may read it, answers and all. */
  mayPrint: boolean;
}
