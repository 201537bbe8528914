import type { MarkScheme } from "@/lib/judge/mark-scheme";
import { isValue } from "@/lib/judge/meaning/points/values";
import { foldText, tidyLine } from "@/lib/quiz/text";

/** In a value, a spelling, a translation or a line of code, a text that is nearly the same is another answer. */
export function goesByTheLetter(scheme: MarkScheme): boolean {
  const { stakes, question, asked } = scheme;
  const isAtStake = [stakes.wording, stakes.signs, stakes.capitals].some(Boolean);
  return isValue(scheme) || asked.markAs === "list" || isAtStake || question.wants("spelling");
}

/** Equal for texts that differ only in spacing, and in case or a closing full stop where those tell nothing. */
export function wordingIn({ inference, stakes }: MarkScheme, typed: string): string {
  const isValueOrCode = inference ? inference.reading !== "list" : stakes.signs;
  const isCased = isValueOrCode || stakes.capitals || stakes.nounCapitals;
  return isCased ? tidyLine(typed) : foldText(typed).replace(/(?<=[^.\s]) ?\.$/, "");
}
