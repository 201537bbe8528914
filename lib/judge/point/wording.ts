import type { Check, Comparison } from "@/lib/judge/comparison";
import { doubt } from "@/lib/judge/judgements";
import { isContent } from "@/lib/judge/words/word";
import type { Word } from "@/lib/judge/words/word";
import { atStake } from "./stakes";

const LONGEST_SMALL_WORD = 3;
/** English words that are harmless round most answers, but change a translation's tense. */
const OF_TENSE = /^(was|were|had|has|have|will|would|did)$/;

/** A foreign article can be taken for a first name or a description: le garçon, das Mädchen. */
function mayLoseArticle({ trial, used, leftOut: [first] }: Comparison): boolean {
  const { isForeign, accents } = trial.scheme.stakes;
  const isSmall =
    first !== undefined &&
    !first.capital &&
    first.text.length <= LONGEST_SMALL_WORD &&
    isContent(first);
  if (isForeign && used.has("mainPart")) return true;
  return accents !== undefined && isSmall && (used.has("surname") || used.has("mainPart"));
}

/** In a translation every word counts, except the small ones of a language that the judge knows. */
export const wording: Check = (comparison) => {
  const { trial, used, pairs, phrasing } = comparison;
  const { wording: stake, isForeign } = trial.scheme.stakes;
  if (used.has("wordForm") && trial.scheme.context.says("initials")) return doubt("ending");
  if (!stake) return mayLoseArticle(comparison) ? doubt("incomplete") : undefined;
  if (used.has("plural") || used.has("wordForm")) return atStake(stake, "ending");

  // A sentence that is to be rewritten has most of the answer's words, and all are needed.
  const isGiven = (word: Word): boolean =>
    trial.question.gives(word) && !trial.scheme.context.says("rewriting");
  const lost = comparison.leftOut.filter(
    (word) => isForeign || (isContent(word) && !isGiven(word)),
  );
  if (lost.some(({ text }) => text.length > LONGEST_SMALL_WORD)) return doubt("incomplete");
  if (lost.length > 0) return atStake(stake, "smallWord");
  const isInDigits = pairs.some(
    ({ wanted, typed }) => /\d/.test(typed.text) && !/\d/.test(wanted.text),
  );
  if (isInDigits && (isForeign || phrasing.words.length === 1)) return doubt("otherNotation");
  const isAdded = ({ text }: Word): boolean =>
    isForeign ? !trial.language.fillers.has(text) && text !== "its" : OF_TENSE.test(text);
  return comparison.added.some(isAdded) ? doubt("saysMore") : undefined;
};

/** Where the answer is itself a small word, such as "since", a second one is a second guess. */
export const smallWords: Check = (comparison) => {
  const { links, and, articles } = comparison.trial.language;
  const isSmall = ({ key }: Word): boolean =>
    links.has(key) || and.has(key) || articles.has(key) || key === "å";
  const { words } = comparison.phrasing;
  const isGuess = (word: Word): boolean => isSmall(word) && !articles.has(word.key);
  return words.length === 1 && words.every(isSmall) && comparison.added.some(isGuess)
    ? doubt("hedge")
    : undefined;
};

/** "Rome was beaten by Carthage" has every word of "Rome beat Carthage". */
export const voice: Check = (comparison) => {
  const { added, trial } = comparison;
  const isAgent = ({ text, at }: Word): boolean =>
    text === "by" &&
    /^(is|are|was|were|gets?|got)$/.test(trial.typed[at - 2]?.text ?? "") &&
    [trial.typed[at - 3], trial.typed[at - 1]].every((word) => comparison.isPaired(word));
  return added.some(isAgent) ? doubt("wrongOrder") : undefined;
};
