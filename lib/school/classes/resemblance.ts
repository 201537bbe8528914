import { slipsBetween } from "@/lib/judge/slips";
import { wordsOf } from "@/lib/school/join/names";

/** One slip in a word of three letters or more, and two from seven. */
function isMistyped(one: string, other: string): boolean {
  const shorter = Math.min(one.length, other.length);
  return slipsBetween(one, other) <= (shorter >= 7 ? 2 : shorter >= 3 ? 1 : 0);
}

function isAmong(words: string[], others: string[]): boolean {
  return words.every((word) =>
    others.some((other) => other.startsWith(word) || isMistyped(word, other)),
  );
}

/** Whether one name may be the other mistyped, shortened, run together, reversed or added to. */
export function resembles(one: string, other: string): boolean {
  const [words, others] = [wordsOf(one), wordsOf(other)];
  return (
    isAmong(words, others) || isAmong(others, words) || isMistyped(words.join(""), others.join(""))
  );
}
