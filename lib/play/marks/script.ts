import { foldText } from "@/lib/quiz/text";
import type { Grade } from "./grade";
import type { Rulings } from "./ruling";

/** What a player gave for a question, as it is stored. */
export interface GradedResponse {
  /** The whole response as one text. */
  typed: string;
  /** Where it is several texts: one for each gap or prompt, or the ticked or sorted ones. */
  given?: string[];
  /** What rulings know it by, as worked out when the response was given. It is never recomputed. */
  wording: string;
  grade: Grade;
}

/**
 * One turn at a question. It is `unanswered` if the round ended while it was on screen, and `blank`
 * if it was left empty in a test. A late response may be a change to one that came `inTime`.
 */
export type Step = { questionId: string } & (
  | ({ kind: "answered" } & GradedResponse)
  | ({ kind: "late"; inTime?: GradedResponse } & GradedResponse)
  | { kind: "blank"; outOf: number }
  | { kind: "passed" | "unanswered" | "dropped" }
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

export function responseOf(
  typed: string,
  grade: Grade,
  wording = wordingOf(typed),
): GradedResponse {
  return { typed, wording, grade };
}

/** Its wording has a line for each text. A wording never has a line break of its own. */
export function responseOfTexts(given: string[], grade: Grade, wordings: string[]): GradedResponse {
  const typed = given.map((text) => text || "—").join("; ");
  return { typed, given, wording: wordings.join("\n"), grade };
}

export function textsOf({ typed, given }: Pick<GradedResponse, "typed" | "given">): string[] {
  return given ?? [typed];
}

export function wordingsOfParts({ wording }: Pick<GradedResponse, "wording">): string[] {
  return wording.split("\n");
}
