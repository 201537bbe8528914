import { foldText } from "@/lib/quiz/text";
import { isPattern } from "@/lib/quiz/pattern";
import { accept } from "./judgements";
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
  const patterns = [asked.answer, ...asked.keywords].filter(isPattern);
  const text = folded.replace(/[.!]$/, "");
  return patterns.some((one) => fits(foldText(one), text)) ? accept("keyword") : undefined;
};
