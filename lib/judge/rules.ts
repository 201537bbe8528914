import { foldText, tidyLine } from "@/lib/quiz/text";
import { holdsWords } from "@/lib/quiz/whole-words";
import { formulaForName } from "./formula-names";
import { filledGap } from "./gaps";
import { accept, CORRECT, doubt, isAccepted, refuse } from "./judgements";
import { compareWith } from "./match";
import { withNumberWordsMended } from "./number-spelling";
import { byPattern } from "./pattern";
import { MOST_CHARACTERS } from "./phrasings";
import { byReading } from "./readings/by-reading";
import { REASONS } from "./reasons";
import { firstVerdict } from "./rule";
import type { Rule } from "./rule";
import { signOrName } from "./signs";
import { mayMeanSomethingElse, mended } from "./spelling";
import { read } from "./words/read";
import { isContent } from "./words/word";
import type { Word } from "./words/word";

const identical: Rule = ({ asked, text }) =>
  tidyLine(text) === tidyLine(asked.answer) ? CORRECT : undefined;

/** Ignores case, unless the text is exactly a listed wrong answer: Co where the answer is CO. */
const exact: Rule = ({ asked, text, folded }) => {
  if (folded !== foldText(asked.answer)) return undefined;
  return asked.wrong.some((wrong) => tidyLine(wrong) === tidyLine(text))
    ? refuse("listedWrong")
    : CORRECT;
};

const exactWords: Rule = (trial) => {
  const { capitals, nounCapitals } = trial.scheme.stakes;
  return capitals || nounCapitals ? undefined : exact(trial);
};

/** Where a wrong answer differs from the right one only in case, it must be typed just so. */
const listedWrong: Rule = ({ asked, folded, text }) => {
  const isListed = (wrong: string): boolean =>
    foldText(wrong) === folded &&
    (folded !== foldText(asked.answer) || tidyLine(wrong) === tidyLine(text));
  return asked.wrong.some(isListed) ? refuse("listedWrong") : undefined;
};

/** Accepts a text that holds a keyword, as in 1984, unless it also adds a listed wrong answer. */
const keyword: Rule = ({ asked, folded }) => {
  const isHeld = (words: string): boolean => holdsWords(folded, words);
  const held = asked.keywords.map(foldText).filter(isHeld);
  if (held.length === 0) return undefined;
  const right = [foldText(asked.answer), ...held].filter(isHeld);
  const isSpoiled = asked.wrong
    .map(foldText)
    .filter(isHeld)
    .some((wrong) => !right.some((one) => one !== wrong && holdsWords(one, wrong)));
  return isSpoiled ? refuse("listedWrong") : accept("keyword");
};

const tooLong: Rule = (trial) =>
  trial.text.length > MOST_CHARACTERS ? (exact(trial) ?? refuse("different")) : undefined;

/** "A B A B" is ABAB, and "t t" is tt. */
const letterByLetter: Rule = ({ text, scheme }) => {
  if (!/^\p{L}(?:(?:,? | and |[-,])\p{L})+$/u.test(text)) return undefined;
  const joined = text.replace(/ and |[-, ]/g, "");
  const isSame = foldText(joined) === foldText(scheme.asked.answer);
  return isSame && isAccepted(scheme.context.judge({}, joined)) ? accept("punctuation") : undefined;
};

const yesOrNo: Rule = (trial) => {
  const { truths, negations, fillers } = trial.language;
  if (!trial.typed.some(({ text }) => truths.has(text)) || trial.scheme.stakes.signs)
    return undefined;
  const { answer, typed } = trial;
  const [word] = answer;
  const truth =
    answer.length === 1 && word && word.text.length > 1 ? truths.get(word.text) : undefined;
  if (truth === undefined) return undefined;
  const said = typed.flatMap(({ text }) => truths.get(text) ?? []);
  // A negation is harmless only after an opening "no": "No, it isn't", but not "not false".
  const mayDeny = !truth && truths.has(typed[0]?.text ?? "");
  const isHarmless = (one: Word): boolean =>
    truths.has(one.text) ||
    (negations.has(one.key)
      ? mayDeny
      : fillers.has(one.key) || !isContent(one) || trial.question.hints(one));
  return said.every((one) => one === truth) && typed.every(isHarmless)
    ? accept("yesOrNo")
    : undefined;
};

const negation: Rule = (trial) => {
  const { typed, language } = trial;
  const isQuoted = (word: Word): boolean =>
    trial.question.words.some(
      ({ key, at }, _, words) =>
        key === word.key &&
        words[at + 1]?.key === typed[word.at + 1]?.key &&
        !trial.isRightWord(words[at + 1] ?? word),
    );
  const denial = typed.find(
    (word) => language.negations.has(word.key) && !trial.isRightWord(word) && !isQuoted(word),
  );

  // A negation counts only beside some part of the answer, so "No idea" is not one.
  if (!denial || (!trial.compared.match && trial.compared.partial.length === 0)) return undefined;
  // "Mercury, not Venus" may well be right.
  const isAfterAnswer = typed
    .slice(0, denial.at)
    .some((word) => isContent(word) && trial.isRightWord(word));
  return isAfterAnswer ? doubt("negation") : refuse("negation");
};

/** Refuses an answer that offers alternatives, unless all are right: "Holland or Netherlands". */
const hedge: Rule = (trial) => {
  const { typed, language } = trial;
  const isOr = (word: Word): boolean =>
    language.or.has(word.key) && word.at > 0 && !trial.answer.some(({ key }) => key === word.key);
  const isRival = (word: Word): boolean =>
    isContent(word) && !language.fillers.has(word.key) && !trial.isRightWord(word);
  if (!typed.some(isOr)) return undefined;
  const wantsBoth = trial.answer.some(({ key }) => language.and.has(key));
  return wantsBoth || typed.some(isRival) ? refuse("hedge") : undefined;
};

/** Accepts by the allowances, unless they match a listed wrong answer at least as well. */
const allowances: Rule = (trial) => {
  const right = trial.compared.match;
  if (!right) return undefined;
  const wrong = compareWith(trial.scheme.wrongPhrasings, trial).match;
  if (!wrong || wrong.distance > right.distance) return accept(right.rule);
  return wrong.distance === right.distance ? doubt("listedWrong") : refuse("listedWrong");
};

const BEFORE_ALLOWANCES = [yesOrNo, negation, hedge];

/** Mends the spelling, and marks the result as if it had been typed. */
const spelling: Rule = (trial) => {
  const text = withNumberWordsMended(trial);
  const counted = text === trial.text ? trial : trial.retyped(read(text, trial.language));
  const mends = counted.mends.filter((mend) => !mayMeanSomethingElse(mend, counted));
  if ((mends.length === 0 && counted === trial) || trial.question.wants("spelling"))
    return undefined;
  const { verdict } = firstVerdict(
    [...BEFORE_ALLOWANCES, allowances],
    trial.retyped(mended(counted.typed, mends)),
  );
  return verdict === "wrong" ? undefined : accept("spelling");
};

/** A lost apostrophe is a misspelling too, unless it leaves another word: hell for he'll. */
const apostrophe: Rule = (trial) => {
  const { compared, typed } = trial;
  const isLost = compared.dropped.some(({ rule, close }) => rule === "apostrophe" && close);
  return isLost && typed.every(({ text }) => trial.dictionary?.isWord(text) === false)
    ? accept("spelling")
    : undefined;
};

const STANDARD = [
  tooLong,
  filledGap,
  byReading,
  exactWords,
  listedWrong,
  byPattern,
  signOrName,
  letterByLetter,
  ...BEFORE_ALLOWANCES,
  allowances,
  formulaForName,
];

/** In classic marking, flags as close whatever standard marking would accept or flag. */
const notExact: Rule = (trial) => {
  const { verdict, close } = firstVerdict([...STANDARD, ...REASONS], trial);
  return verdict === "wrong" && !close ? undefined : doubt("notExact");
};

export const RULES = {
  classic: [identical, exact, listedWrong, keyword, notExact],
  standard: [identical, ...STANDARD, ...REASONS],
  forgiving: [identical, ...STANDARD, apostrophe, spelling, ...REASONS],
};
