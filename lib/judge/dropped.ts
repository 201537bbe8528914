import { foldText } from "@/lib/quiz/text";
import type { Comparison, Pair } from "./comparison";
import { doubt, refuse } from "./rule";
import type { Stake } from "./stakes";
import type { Judgement, RefusingRule } from "./verdict";
import { accentedLetters, plainLetters } from "./words/letters";
import { isContent } from "./words/word";
import type { Word } from "./words/word";

/** Finds something that the allowances looked past, though the question may be about it. */
type Check = (comparison: Comparison) => Judgement | undefined;

const CONTRACTION = /'(ll|re|d)$|^(it|let)'s$/i;

function atStake(stake: Stake, rule: RefusingRule): Judgement | undefined {
  return stake && (stake === "surely" ? refuse : doubt)(rule);
}

/** Whether two words differ in some respect, though one may be only a part of the other. */
function differ({ wanted, typed }: Pair, seenAs: (written: string) => string): boolean {
  const [one, other] = [seenAs(wanted.written), seenAs(typed.written)];
  const isSpelledAlike = wanted.text.includes(typed.text) || typed.text.includes(wanted.text);
  return isSpelledAlike && !one.includes(other) && !other.includes(one);
}

const accents: Check = ({ pairs, trial }) => {
  const { accents: stake, accentsInNames } = trial.scheme.stakes;
  // Greek and Turkish lose their marks in capitals.
  const counts = ({ wanted, typed }: Pair): boolean =>
    (accentsInNames || !wanted.capital) && wanted.written.toLocaleUpperCase("el") !== typed.written;
  return stake && pairs.some((pair) => counts(pair) && differ(pair, accentedLetters))
    ? atStake(stake, "accent")
    : undefined;
};

/** The order within a pair of alleles does not matter: bB is Bb. */
const capitals: Check = ({ pairs, trial }) => {
  const stake = trial.scheme.stakes.capitals;
  const lettersOf = (written: string): string => [...written].sort().join("");
  const isMiscased = ({ wanted, typed }: Pair): boolean =>
    wanted.text === typed.text && lettersOf(wanted.written) !== lettersOf(typed.written);
  return stake && pairs.some(isMiscased) ? atStake(stake, "capitals") : undefined;
};

/** Without its apostrophe a word may be another: he'll and hell, it's and its. */
const apostrophes: Check = ({ pairs, phrasing, trial }) => {
  const plain = (text: string): string =>
    plainLetters(foldText(text), "").replace(/[´`]/g, "'").replaceAll(" ", "");
  const isLost = (word: Word, other: string): boolean =>
    word.written.includes("'") && !plain(other).includes(plain(word.written));
  const changed = pairs.filter(
    ({ wanted, typed }) =>
      (wanted.text.includes(typed.text) || typed.text.includes(wanted.text)) &&
      (isLost(wanted, trial.text) || isLost(typed, phrasing.written)),
  );
  if (changed.length === 0) return undefined;
  const { wording, isForeign } = trial.scheme.stakes;
  if (isForeign && (wording || changed.some(({ wanted }) => !wanted.capital)))
    return atStake(wording ?? "perhaps", "apostrophe");
  const isShort = phrasing.words.length <= 2;
  const makesAnother = ({ wanted, typed }: Pair): boolean =>
    wanted.text === typed.text &&
    ((/s'(\s|$)/.test(foldText(phrasing.written)) && typed.possessive && !wanted.capital) ||
      (isShort &&
        [wanted, typed].some(({ written }) => CONTRACTION.test(written)) &&
        trial.dictionary?.isEveryday(wanted.text) === true));
  const isWholeAnswer = ({ wanted }: Pair): boolean =>
    phrasing.words.every(({ text }) => text === wanted.text) &&
    /'(t|re|ve|ll|m|d)$/i.test(wanted.written);
  const isMoved = ({ wanted, typed }: Pair): boolean =>
    wanted.possessive && !wanted.capital && foldText(trial.text).includes(`${typed.text}'`);
  return changed.some((pair) => makesAnother(pair) || isWholeAnswer(pair) || isMoved(pair))
    ? doubt("apostrophe")
    : undefined;
};

const signs: Check = ({ phrasing, trial }) => {
  const stake = trial.scheme.stakes.signs;
  const signsOf = (text: string): string =>
    foldText(text)
      .replace(/^(["'`])(.+)\1$/, phrasing.written.startsWith(text.charAt(0)) ? "$&" : "$2")
      .replace(/[\p{L}\p{N}\s]|\.$/gu, "")
      .replaceAll("'", '"');
  return stake && signsOf(phrasing.written) !== signsOf(trial.text)
    ? atStake(stake, "signs")
    : undefined;
};

/** In a translation every word counts, except the small ones of a language that the judge knows. */
const wording: Check = (comparison) => {
  const { trial, phrasing, used, pairs } = comparison;
  const { wording: stake, isForeign } = trial.scheme.stakes;
  if (!stake) return isForeign && used.has("mainPart") ? doubt("incomplete") : undefined;
  if (used.has("plural") || used.has("wordForm")) return atStake(stake, "ending");
  const isUnpaired = (word: Word): boolean => !comparison.isPaired(word);
  const isNeeded = (word: Word): boolean =>
    isForeign || (isContent(word) && !trial.question.gives(word));
  const isSmall = (word: Word): boolean => word.text.length <= 3;
  const lost = phrasing.words.filter((word) => isUnpaired(word) && isNeeded(word));
  if (lost.length > 0)
    return lost.every(isSmall) ? atStake(stake, "smallWord") : doubt("incomplete");
  if (pairs.some(({ wanted, typed }) => /\d/.test(typed.text) && !/\d/.test(wanted.text)))
    return doubt("notation");
  const isAdded = (word: Word): boolean =>
    isUnpaired(word) &&
    (isForeign
      ? !trial.language.fillers.has(word.text)
      : /^(was|were|had|has|have|will|would|did)$/.test(word.text));
  return trial.typed.some(isAdded) ? doubt("saysMore") : undefined;
};

/** The question may hold "copper" or "left", and still want it in the answer. */
const givenWords: Check = (comparison) => {
  const { trial, phrasing, used, matches } = comparison;
  if (!used.has("givenWord")) return undefined;
  const { question, language } = trial;
  const isPartOfCompound = (word: Word): boolean =>
    matches.length === 1 &&
    !matches[0]?.wanted.capital &&
    (phrasing.words.some(({ text }) => /(ate|ide|ite)$/.test(text)) ||
      (!word.capital && comparison.isPaired(phrasing.words[word.at + 1])));
  // "C major" for "C minor", where the question has both words.
  const isReplaced = (word: Word): boolean =>
    matches.some(({ wanted, typed }) => {
      const other =
        Math.abs(word.at - wanted.at) === 1
          ? trial.typed[typed.at + word.at - wanted.at]
          : undefined;
      return (
        other?.kind === "word" &&
        other.gap === " " &&
        !comparison.isPaired(other) &&
        question.gives(other) &&
        !language.sorts.has(other.key) &&
        !language.fillers.has(other.key)
      );
    });
  if (
    phrasing.words.some(
      (word) =>
        word.kind === "word" &&
        !comparison.isPaired(word) &&
        !language.sorts.has(word.key) &&
        isReplaced(word),
    )
  )
    return doubt("contradiction");
  const tells = (word: Word): boolean =>
    word.kind === "word" &&
    !comparison.isPaired(word) &&
    question.gives(word) &&
    !question.asksFor(word) &&
    !question.words.some(({ key, capital, at }) => key === word.key && capital && at > 0) &&
    (isPartOfCompound(word) || language.contrasts.has(word.key) || question.offers(word));
  return phrasing.words.some(tells) ? doubt("incomplete") : undefined;
};

const CHECKS = [signs, capitals, wording, accents, apostrophes, givenWords];

/**
 * An allowance may drop only what cannot be the point of the question. This gives the verdict on a
 * match that dropped more: wrong where that is surely the point, and close where it may be.
 */
export function droppedPoint(comparison: Comparison): Judgement | undefined {
  for (const check of CHECKS) {
    const judgement = check(comparison);
    if (judgement) return judgement;
  }
  return undefined;
}
