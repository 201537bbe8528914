import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { wordingOf } from "@/lib/play/marks/script";
import { LIMITS } from "@/lib/quiz/limits";
import { partsIn } from "@/lib/quiz/part";
import { contentOf } from "@/lib/quiz/quiz";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { isLongerThan, tidyLine } from "@/lib/quiz/text";
import { rulesOf } from "@/lib/quiz/types/types";

type MarkScheme = Pick<QuestionContent, "answer" | "keywords" | "wrong">;

type Schemed = MarkScheme & Pick<QuestionContent, "type" | "parts">;

/** What has become of a room's question in the library since the room was opened. */
export type Source =
  | { status: "gone" }
  | { status: "pack" | "changed"; quizId: string }
  | ({ status: "own"; quizId: string; text: string } & Schemed);

export const AMENDMENTS = ["addKeyword", "makeKeyword", "dropKeyword", "addWrong"] as const;
/** A change to the quiz that follows a ruling. `makeKeyword` also removes the wrong answer. */
export type Amendment = (typeof AMENDMENTS)[number];

export type NoAmendment =
  "isKeyword" | "isWrong" | "isTheAnswer" | "keywordsFull" | "wrongFull" | "tooLong";

export type AmendmentRefusal = NoAmendment | Exclude<Source["status"], "own">;

export interface Amending {
  questionId: string;
  /** The gap, counted from 0. */
  part?: number;
  typed: string;
  amendment: Amendment;
}

export function countsAfter(amendment: Amendment): boolean {
  return amendment === "addKeyword" || amendment === "makeKeyword";
}

/**
 * The answer, keywords and wrong answers that a typed text is judged by, if there are any. Without
 * a `part`, a question's only gap will do, since a race asks such a question as a typed one.
 */
export function schemeIn(question: Schemed, part: number | undefined): MarkScheme | undefined {
  const [{ input, isJudgedByPart }, parts] = [rulesOf(question), partsIn(question)];
  if (input !== "line") return undefined;
  if (!isJudgedByPart) return part ? undefined : question;
  const gap = part !== undefined || parts.length === 1 ? parts[part ?? 0] : undefined;
  return gap && { answer: gap.answer, keywords: gap.keywords ?? [], wrong: gap.wrong ?? [] };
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

function amendedLists(
  scheme: MarkScheme,
  typed: string,
  amendment: Amendment,
): Partial<MarkScheme> {
  const isOther = (entry: string): boolean => wordingOf(entry) !== wordingOf(typed);
  const [keywords, wrong] = [scheme.keywords.filter(isOther), scheme.wrong.filter(isOther)];
  if (amendment === "dropKeyword") return { keywords };
  if (amendment === "addWrong") return { wrong: [...wrong, tidyLine(typed)] };
  return { keywords: [...keywords, tidyLine(typed)], wrong };
}

export function amend(
  question: QuestionContent,
  { part, typed, amendment }: Omit<Amending, "questionId">,
): QuestionContent {
  const scheme = schemeIn(question, part);
  if (!scheme) return question;
  const lists = amendedLists(scheme, typed, amendment);
  if (!rulesOf(question).isJudgedByPart) return { ...question, ...lists };
  const parts = partsIn(question).map((gap, at) =>
    at === (part ?? 0) ? { ...gap, ...lists } : gap,
  );
  return contentOf({ ...question, parts });
}
