import type { Allowance, Comparison } from "@/lib/judge/comparison";
import { isRegion, namesOtherRegion } from "@/lib/judge/languages/regions";
import { isContent, isNumber } from "@/lib/judge/words/word";
import type { Word } from "@/lib/judge/words/word";

/** The typed words on each side of the answer. */
interface Surroundings {
  before: Word[];
  after: Word[];
}

/** Finds the typed words that are harmless in one particular way. */
type Harmless = (around: Surroundings, comparison: Comparison) => Word[];

/** Part of a formula or code, such as the last 2 of H2O2. */
function isGlued({ gap, at }: Word, phrase: Word[]): boolean {
  return gap === "" || phrase[at + 1]?.gap === "";
}

/** Allows the sum to be written out before its answer: "3 − 8 = −5". */
const working: Harmless = ({ before }, { trial }) =>
  before.at(-1)?.text === "=" && trial.answer.every(isNumber) ? before : [];

/** Allows more than one right answer to be given: "Samuel Clemens, Mark Twain". */
const otherRightWords: Harmless = (_, comparison) =>
  comparison.extra.filter(
    (word) =>
      word.kind !== "symbol" &&
      !isGlued(word, comparison.trial.typed) &&
      comparison.trial.isRightWord(word) &&
      !comparison.changesName(word),
  );

/** Allows a label that restates the question: "Largest lake: …". */
const label: Harmless = ({ before }, { trial: { question, typed } }) => {
  const end = typed.findLastIndex(({ afterColon, at }) => afterColon && at <= before.length);
  const words = typed.slice(0, Math.max(0, end));
  const isRival = (word: Word): boolean =>
    question.offers(word) || (isNumber(word) && !question.gives(word));
  return words.some((word) => isContent(word) && question.hints(word)) && !words.some(isRival)
    ? words
    : [];
};

/** Allows a remark after the answer: "…in 1815", "…(11 titles)", "…the Navigator". */
const remark: Harmless = ({ after }, comparison) => {
  const { trial, matches } = comparison;
  const { remarks, of, roles, titles } = trial.language;
  if (comparison.isPartOfAnswer) return [];
  if (matches.some(({ wanted }) => isNumber(wanted)) && comparison.extra.some(isNumber)) return [];
  const isOffice = matches.some(({ wanted }) => roles.has(wanted.key) || titles.has(wanted.key));
  const start = after.findIndex(({ key, kind, bracketed }, at) => {
    if (remarks.has(key)) return true;
    if (kind === "article") return at === 0 && after.length === 2 && trial.question.asksForPerson;
    // After one word, brackets may hold a second guess, and "of" makes a name: Bank of England.
    return (bracketed || of.has(key)) && (matches.length > 1 || isOffice || after.some(isNumber));
  });
  return start < 0 ? [] : after.slice(start);
};

/** Allows "Nairobi, Kenya" where the answer is either Nairobi or Kenya. */
const address: Harmless = ({ before, after }, { trial, phrasing }) => {
  const { language, question, typed } = trial;
  if (isRegion(phrasing.words, language)) {
    const endsInComma = typed[before.length]?.gap === ",";
    const isPlaceInIt =
      before.length <= 3 &&
      !isRegion(before, language) &&
      !before.some(({ gap, at }) => at > 0 && gap === ",");
    return endsInComma && isPlaceInIt && !question.asksForPerson ? before : [];
  }
  return after[0]?.gap === "," &&
    isRegion(after, language) &&
    !namesOtherRegion(question.words, after, language)
    ? after
    : [];
};

/** Allows a description that ends in a role or title: "The Indian singer…". */
const description: Harmless = ({ before }, { trial, matches }) => {
  const { roles, titles, and } = trial.language;
  const last = before.at(-1)?.key ?? "";
  const describes = roles.has(last) || (titles.has(last) && matches.length > 1);
  return describes && !before.some(({ key }) => and.has(key)) ? before : [];
};

/** Allows an adjective before a common noun ("molecular oxygen"), but not before a name. */
const adjective: Harmless = ({ before }, comparison) => {
  const { trial, phrasing } = comparison;
  const last = before.at(-1);
  const isCommonNoun = phrasing.words.every(({ capital, kind }) => !capital && kind !== "number");
  return last &&
    isCommonNoun &&
    trial.language.adjective.test(last.text) &&
    !comparison.changesName(last)
    ? [last]
    : [];
};

/** Allows a word or two between the answer's words: "hard disk drive" for "hard drive". */
const insertion: Harmless = (_, comparison) => {
  const { matches, trial } = comparison;
  const { contrasts, and } = trial.language;
  if (trial.question.wants("inFull")) return [];
  return matches.flatMap(({ wanted, typed }) => {
    const next = matches.find(
      (pair) => pair.wanted.at === wanted.at + 1 && pair.wanted.gap === " ",
    );
    const between = next ? trial.typed.slice(typed.at + 1, next.typed.at) : [];
    const isPlain = between.every(
      (word) =>
        word.kind !== "number" &&
        word.kind !== "symbol" &&
        word.gap !== "," &&
        !contrasts.has(word.key) &&
        !and.has(word.key),
    );
    return between.length <= 2 && isPlain && wanted.kind === "word" ? between : [];
  });
};

/** Allows a number to be followed by the thing that it counts: "8 legs" for 8. */
const counted: Harmless = ({ after: [next] }, { phrasing, trial }) => {
  const isPlural =
    next?.kind === "word" && next.gap === " " && trial.language.singularsOf(next.key).length > 0;
  return isPlural &&
    !trial.language.multipliers.has(next.key) &&
    phrasing.words.every(isNumber) &&
    trial.question.wants("count")
    ? [next]
    : [];
};

/** Allows an abbreviation to be written out too: "Department of Motor Vehicles (DMV)". */
const writtenOut: Harmless = ({ before, after }, { phrasing }) =>
  [before, after].flatMap((words) => {
    const letters = words.filter(isContent).map(({ text }) => text[0]);
    return letters.length > 1 && letters.join("") === phrasing.words[0]?.text ? words : [];
  });

const HARMLESS = [
  working,
  otherRightWords,
  writtenOut,
  label,
  remark,
  address,
  description,
  adjective,
  insertion,
  counted,
];

export const extraWords: Allowance = {
  name: "extraWords",
  strike(comparison) {
    if (comparison.missing.length > 0) return;
    const { typed } = comparison.trial;
    const places = comparison.matches.map((pair) => pair.typed.at);
    const around = {
      before: typed.slice(0, Math.min(...places)),
      after: typed.slice(Math.max(...places) + 1),
    };
    for (const findHarmless of HARMLESS) {
      const harmless = comparison.extra.length > 0 ? findHarmless(around, comparison) : [];
      comparison.excuseExtra(
        (word) => harmless.includes(word) && !comparison.trial.isWrongWord(word),
      );
    }
  },
};
