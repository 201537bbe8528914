import type { Check, Comparison } from "@/lib/judge/comparison";
import { doubt } from "@/lib/judge/judgements";
import { isContent } from "@/lib/judge/words/word";
import type { Word } from "@/lib/judge/words/word";

/** A longer answer is a sentence, which may well repeat the question. */
const LONGEST_TERM = 3;
const SALT = /(ate|ide|ite)$/;

/** The "copper" of copper sulfate, where only "sulfate" was typed. */
function isPartOfCompound(word: Word, comparison: Comparison): boolean {
  const { matches, phrasing } = comparison;
  if (matches.length > 1 || matches[0]?.wanted.capital) return false;
  const isPair = phrasing.words.filter(isContent).length === 2;
  const qualifies =
    isPair && !word.capital && !word.possessive && comparison.isPaired(phrasing.words[word.at + 1]);
  return qualifies || phrasing.words.some(({ text }) => SALT.test(text));
}

/** Whether another of the question's words stands in its place: C major for C minor. */
function isReplaced(word: Word, comparison: Comparison): boolean {
  const { typed: phrase, question, language } = comparison.trial;
  const tells = (one: Word | undefined): boolean =>
    one?.kind === "word" && !language.sorts.has(one.key) && !language.fillers.has(one.key);
  return comparison.matches.some(({ wanted, typed }) => {
    const step = word.at - wanted.at;
    const other = Math.abs(step) === 1 ? phrase[typed.at + step] : undefined;
    return (
      tells(word) &&
      tells(other) &&
      other?.gap === " " &&
      !comparison.isPaired(other) &&
      question.gives(other)
    );
  });
}

/** The question may hold "copper" or "left", and still want it in the answer. */
export const givenWordsLeftOut: Check = (comparison) => {
  const isTerm = comparison.phrasing.words.filter(isContent).length <= LONGEST_TERM;
  if (!comparison.used.has("givenWord") || !isTerm) return undefined;
  const { question, language } = comparison.trial;
  const { leftOut } = comparison;
  if (leftOut.some((word) => !word.possessive && isReplaced(word, comparison)))
    return doubt("contradiction");
  const isName = (word: Word): boolean =>
    question.words.some(({ key, capital, at }) => key === word.key && capital && at > 0);
  const tells = (word: Word): boolean =>
    word.kind === "word" &&
    question.gives(word) &&
    !question.asksFor(word) &&
    !isName(word) &&
    (isPartOfCompound(word, comparison) ||
      language.contrasts.has(word.key) ||
      question.offers(word));
  // Beside a lone letter, another letter or an accidental is part of the answer: B and E, B flat.
  const isLabel = ({ written }: Word): boolean => /^([B-H]|flat|sharp)$/.test(written);
  const isOfLabels = comparison.matches.every(({ wanted }) => wanted.text.length === 1);
  return leftOut.some((word) => tells(word) || (isOfLabels && isLabel(word)))
    ? doubt("incomplete")
    : undefined;
};

/** Where a word is to be picked out of the question, its neighbour there is a second guess. */
export const givenWordsAdded: Check = (comparison) => {
  const { trial, matches, used } = comparison;
  if (!used.has("givenWord") || !trial.question.wants("grammar")) return undefined;
  const { words } = trial.question;
  const isBeside = (word: Word): boolean =>
    words.some(
      ({ key, at }) =>
        key === word.key &&
        matches.some(({ wanted }) => [words[at - 1]?.key, words[at + 1]?.key].includes(wanted.key)),
    );
  return comparison.added.some((word) => word.kind === "word" && isBeside(word))
    ? doubt("saysMore")
    : undefined;
};
