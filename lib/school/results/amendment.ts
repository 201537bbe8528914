import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { wordingOf } from "@/lib/play/marks/script";
import { LIMITS } from "@/lib/quiz/limits";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { isLongerThan, tidyLine } from "@/lib/quiz/text";

type MarkScheme = Pick<QuestionContent, "answer" | "keywords" | "wrong">;

/** What has become of a room's question in the library since the room was opened. */
export type Source =
  | { status: "gone" }
  | { status: "pack" | "changed"; quizId: string }
  | ({ status: "own"; quizId: string; text: string } & MarkScheme);

export const AMENDMENTS = ["addKeyword", "makeKeyword", "dropKeyword", "addWrong"] as const;
/** A change to the quiz that follows a ruling. `makeKeyword` also removes the wrong answer. */
export type Amendment = (typeof AMENDMENTS)[number];

export type NoAmendment =
  "isKeyword" | "isWrong" | "isTheAnswer" | "keywordsFull" | "wrongFull" | "tooLong";

export type AmendmentRefusal = NoAmendment | Exclude<Source["status"], "own">;

export interface Amending {
  questionId: string;
  typed: string;
  amendment: Amendment;
}

export function countsAfter(amendment: Amendment): boolean {
  return amendment === "addKeyword" || amendment === "makeKeyword";
}

/** The next change that brings a question into line with a ruling, or why there is none. */
export function amendmentFor(
  { answer, keywords, wrong }: MarkScheme,
  typed: string,
  counts: boolean,
): Result<Amendment, NoAmendment> {
  const isSame = (entry: string): boolean => wordingOf(entry) === wordingOf(typed);
  if (isSame(answer)) return refuse("isTheAnswer");
  if (isLongerThan(typed, LIMITS.answer)) return refuse("tooLong", { limit: LIMITS.answer });
  const [isKeyword, isWrong] = [keywords.some(isSame), wrong.some(isSame)];
  if (counts) {
    const isFull = !isKeyword && keywords.length >= LIMITS.keywords;
    if (isFull) return refuse("keywordsFull", { limit: LIMITS.keywords });
    if (isWrong) return ok("makeKeyword");
    return isKeyword ? refuse("isKeyword") : ok("addKeyword");
  }
  if (isKeyword) return ok("dropKeyword");
  if (isWrong) return refuse("isWrong");
  const isFull = wrong.length >= LIMITS.wrongAnswers;
  return isFull ? refuse("wrongFull", { limit: LIMITS.wrongAnswers }) : ok("addWrong");
}

export function amend<Question extends MarkScheme>(
  question: Question,
  typed: string,
  amendment: Amendment,
): Question {
  const isOther = (entry: string): boolean => wordingOf(entry) !== wordingOf(typed);
  const [keywords, wrong] = [question.keywords.filter(isOther), question.wrong.filter(isOther)];
  if (amendment === "dropKeyword") return { ...question, keywords };
  if (amendment === "addWrong") return { ...question, wrong: [...wrong, tidyLine(typed)] };
  return { ...question, keywords: [...keywords, tidyLine(typed)], wrong };
}
