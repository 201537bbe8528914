import type { Tongue } from "@/lib/judge/meaning/tongues/tongue";
import { likelySlipsFrom, LONGEST_WORD, slipsBetween } from "@/lib/judge/slips";
import { nearestSpelling } from "@/lib/judge/spelling";
import type { Respell } from "./tokens";

/** A shorter word is one slip from too many others. */
const [SHORTEST_MENDED, SHORTEST_GUESSED] = [3, 4];

/** Without a dictionary, any word may be a slip. */
function oneSlipFrom(
  word: string,
  expected: string[],
  { lexicon, grammar }: Tongue,
): string | undefined {
  if (word.length <= SHORTEST_GUESSED || grammar.denials.has(word) || expected.includes(word))
    return undefined;
  const near = expected.find(
    (it) => Math.abs(it.length - word.length) <= 1 && slipsBetween(word, it) === 1,
  );
  return near && lexicon.stemOf(near) !== lexicon.stemOf(word) ? near : undefined;
}

/** Mends a word that no dictionary has, to an expected word if it can, or else to an everyday one. */
export function respeller(expected: string[], tongue: Tongue): Respell {
  const { dictionary, lexicon, grammar, language } = tongue;
  if (!dictionary) return (word) => oneSlipFrom(word, expected, tongue);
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
    const guess = word.length >= SHORTEST_GUESSED ? slips.find(dictionary.isEveryday) : undefined;
    return slips.find(isExpected) ?? nearest(word) ?? guess;
  };
  const mended = new Map<string, string | undefined>();
  return (word) => (mended.has(word) ? mended : mended.set(word, mend(word))).get(word);
}
