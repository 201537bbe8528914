import { foldText } from "@/lib/quiz/text";
import type { Grade } from "./grade";
import type { Rulings } from "./ruling";

/** What a player gave for a question, as it is stored. */
export interface GradedResponse {
  typed: string;
  /** The result of `wordingOf` when the response was given. It is never recomputed. */
  wording: string;
  grade: Grade;
}

/** One turn at a question. It is `unanswered` if the round ended while it was on screen. */
export type Step = { questionId: string } & (
  ({ kind: "answered" | "late" } & GradedResponse) | { kind: "passed" | "unanswered" | "dropped" }
);

/** All that one player did in a round or an attempt, with the rulings that were made within it. */
export interface Script {
  steps: Step[];
  rulings: Rulings;
}

/**
 * Equal for answers that a teacher would call the same: "Holland", "holland" and "Holland." Marks
 * are read from the stored wording, so this may be improved without changing any of them.
 */
export function wordingOf(typed: string): string {
  return foldText(typed).replace(/(\p{L}) ?[.!?]{1,5}$/u, "$1");
}

export function responseOf(typed: string, grade: Grade): GradedResponse {
  return { typed, wording: wordingOf(typed), grade };
}
