import type { Word } from "./words/word";

/** Up to this many words, a plain search is quicker than building an index. */
export const FEW_WORDS = 8;

/** Gives a word's index keys. Two words can be alike only if they share one. */
export type Signs = (word: Word) => string[];

/** Finds the words that share a sign with a given one, in their order. */
export function partnersAmong(words: Word[], signsOf: Signs): (word: Word) => Word[] {
  const bySign = new Map<string, Word[]>();
  for (const word of words) {
    for (const sign of signsOf(word)) if (!bySign.get(sign)?.push(word)) bySign.set(sign, [word]);
  }
  if (bySign.size === 0) return () => [];
  return (word) => {
    let found: Word[] = [];
    for (const sign of signsOf(word)) {
      const more = bySign.get(sign);
      if (!more) continue;
      found =
        found.length === 0 ? more : found.concat(more).sort((one, other) => one.at - other.at);
    }
    return found;
  };
}
