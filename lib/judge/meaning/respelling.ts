import { likelySlipsFrom, LONGEST_WORD } from "@/lib/judge/slips";
import { nearestSpelling } from "@/lib/judge/spelling";
import type { Respell } from "./tokens";
import type { Tongue } from "./tongue";

const SHORTEST_MENDED = 4;

/** Mends a word that no dictionary has, to an expected word if it can, or else to an everyday one. */
export function respeller(expected: string[], tongue: Tongue): Respell {
  const { dictionary, lexicon, grammar, language } = tongue;
  if (!dictionary) return () => undefined;
  const { denials, amounts, changes, openers, scales, rewordings } = grammar;
  const shaping = [denials, amounts, changes, openers, scales, rewordings].flatMap((it) => [
    ...it.keys(),
  ]);
  const known = new Set([...expected, ...shaping].filter((word) => /^\p{L}+$/u.test(word)));
  const stems = new Set(expected.map(lexicon.stemOf));
  const nearest = nearestSpelling([...known], dictionary, language);
  const isExpected = (word: string): boolean => known.has(word) || stems.has(lexicon.stemOf(word));
  const isReal = (word: string): boolean =>
    dictionary.isWord(word) || dictionary.isName(word) || lexicon.kinOf(word) !== undefined;

  const mend: Respell = (word) => {
    const isMendable = word.length >= SHORTEST_MENDED && word.length <= LONGEST_WORD;
    if (!isMendable || /\P{L}/u.test(word) || isExpected(word) || isReal(word)) return undefined;
    const slips = likelySlipsFrom(word).filter(dictionary.isWord);
    return slips.find(isExpected) ?? nearest(word) ?? slips.find(dictionary.isEveryday);
  };
  const mended = new Map<string, string | undefined>();
  return (word) => (mended.has(word) ? mended : mended.set(word, mend(word))).get(word);
}
