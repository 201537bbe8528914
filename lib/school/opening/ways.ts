import { ROOM } from "@/lib/school/room/settings";

/** The ways to run a quiz, in the order that the form offers them. */
export const WAYS = ["test", "race", "together"] as const;
export type Way = (typeof WAYS)[number];

/** How much some quizzes hold. */
export interface Stock {
  questionCount: number;
  /** How many of the questions suit a clock. */
  clockQuestionCount: number;
  marks: number;
}

const RACE_SECONDS_A_QUESTION = 15;

export function stockOf(quizzes: Stock[]): Stock {
  const total = (field: keyof Stock): number => quizzes.reduce((sum, one) => sum + one[field], 0);
  return {
    questionCount: total("questionCount"),
    clockQuestionCount: total("clockQuestionCount"),
    marks: total("marks"),
  };
}

export function availableTo(way: Way, stock: Stock): number {
  return way === "race" ? stock.clockQuestionCount : stock.questionCount;
}

/** Whether there are questions, and this way could ask none of them. */
export function isRuledOut(way: Way, stock: Stock): boolean {
  return stock.questionCount > 0 && availableTo(way, stock) === 0;
}

/** How many questions a room would ask, of the `wanted` number. */
export function askedIn(way: Way, stock: Stock, wanted: number): number {
  return Math.min(availableTo(way, stock), wanted, ROOM.mostQuestions);
}

/** A quiz of short one-mark questions is for recall, and any other was written as a test. */
export function usualWay({ questionCount, clockQuestionCount, marks }: Stock): Way {
  return clockQuestionCount < questionCount || marks > questionCount ? "test" : "race";
}

/** In whole minutes, which are easier to tell a class. */
export function usualRaceSeconds(questionCount: number): number {
  return Math.max(1, Math.ceil((questionCount * RACE_SECONDS_A_QUESTION) / 60)) * 60;
}
