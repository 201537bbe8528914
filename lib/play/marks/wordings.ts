import { partsIn } from "@/lib/quiz/part";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { tidyLine } from "@/lib/quiz/text";
import { rulesOf } from "@/lib/quiz/types/types";
import type { Grade } from "./grade";
import { wordingOf } from "./script";

/** The judge's refusals that can turn on capitals alone: CO is not Co, and mW is not MW. */
const BY_CAPITALS = ["capitals", "wrongUnit"];

/** No folded wording ends in a space, so "co" as written is told from a folded "Co". */
function asWritten(text: string): string {
  return `${tidyLine(text)} `;
}

/**
 * A wording for each text of a response. One stays as it was written where folding would join it
 * to another choice, or a wrong answer to a right one, since a ruling would then reach both.
 */
export function wordingsFor(
  question: QuestionContent & { choices?: string[] },
  given: string[],
  grade: Grade,
): string[] {
  return given.map((text, at) => {
    const wording = wordingOf(text);
    const foldsInto = (others: string[]): boolean =>
      others.some((other) => other !== text && wordingOf(other) === wording);
    if (text === "") return wording;
    if (question.choices) return foldsInto(question.choices) ? asWritten(text) : wording;
    const gap = rulesOf(question).isJudgedByPart ? partsIn(question)[at] : undefined;
    const { answer, keywords = [] } = gap ?? question;
    const reasons = gap ? (grade.reasons?.slice(at, at + 1) ?? []) : (grade.reasons ?? [grade]);
    const isWrong = gap ? !grade.parts[at] : grade.marks < grade.outOf;
    const isApart =
      reasons.some(({ rule }) => BY_CAPITALS.includes(rule)) ||
      (rulesOf(question).input === "line" && foldsInto([answer, ...keywords]));
    return isWrong && isApart ? asWritten(text) : wording;
  });
}
