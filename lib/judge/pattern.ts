import { foldText } from "@/lib/quiz/text";
import { isPattern } from "@/lib/quiz/pattern";
import { accept, refuse } from "./judgements";
import type { Rule } from "./rule";

/** Takes each piece at its first place, which is enough, and never has to go back. */
function fits(pattern: string, text: string): boolean {
  const [first = "", ...pieces] = pattern.split("*");
  if (!text.startsWith(first)) return false;
  let end = first.length;
  return pieces.every((piece, at) => {
    const isLast = at === pieces.length - 1;
    const start = isLast ? text.length - piece.length : text.indexOf(piece, end);
    const skipped = text.slice(end, start);
    const isFound = start >= end && text.startsWith(piece, start);
    end = start + piece.length;
    return isFound && /^(\p{L}*|[ -])$/u.test(skipped);
  });
}

/** A star in a word stands for any letters: colo*r takes colour and color. */
export const byPattern: Rule = ({ asked, folded }) => {
  const answers = [asked.answer, ...asked.keywords];
  const patterns = answers.filter(isPattern);
  const text = folded.replace(/[.!]$/, "");
  if (patterns.some((one) => fits(foldText(one), text))) return accept("keyword");
  // Later rules would take a pattern's pieces for words, and accept one of them.
  return patterns.length === answers.length && /^\p{L}+$/u.test(text)
    ? refuse("different")
    : undefined;
};
