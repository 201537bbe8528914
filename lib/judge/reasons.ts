import type { Comparison } from "./comparison";
import { bestOf, doubt, refuse } from "./judgements";
import type { Rule } from "./rule";
import { ownWordsIn } from "./sentences/shape";
import { mended } from "./spelling";
import { isContent, isNumber } from "./words/word";
import type { Word } from "./words/word";

const droppedPoint: Rule = ({ compared }) => bestOf(compared.dropped);

const repeatsQuestion: Rule = (trial) => {
  const { flaws, partial } = trial.compared;
  const repeats =
    partial.length > 0 && trial.typed.filter(isContent).every((word) => trial.question.gives(word));
  if (!repeats && !flaws.includes("repeatsQuestion")) return undefined;
  // "Three quarters" for "Simplify 6/8" has the question's value, but may be the answer too.
  const isRewritten = trial.typed.some(
    (word) => isNumber(word) && !trial.question.givesLiterally(word),
  );
  return isRewritten ? doubt("repeatsQuestion") : refuse("repeatsQuestion");
};

const wrongOrder: Rule = ({ compared }) =>
  compared.flaws.includes("wrongOrder") ? doubt("wrongOrder") : undefined;

const SCRIPTS = [/\p{sc=Latin}|\d/u, /[^\P{L}\p{sc=Latin}]/u];

const digitsOf = (text: string): string => text.normalize("NFKC").replace(/^0+|\D/g, "");

/** The judge cannot tell whether 七 is 7, or "9-11" is 9/11, so it leaves that to a person. */
const unreadable: Rule = ({ asked: { answer }, text }) => {
  const isOtherScript =
    /\p{L}/u.test(text) && SCRIPTS.every((script) => script.test(answer) !== script.test(text));
  // Between two plain numbers, a point or a sign is a real difference.
  const arePlain = [answer, text].every((one) => /^[-−+]?[\d.,]+ ?\D*$/.test(one));
  const hasSameDigits = /^\W*\p{N}/u.test(answer) && digitsOf(answer) === digitsOf(text);
  return isOtherScript || (hasSameDigits && !arePlain) ? doubt("unreadable") : undefined;
};

const otherNumber: Rule = (trial) => {
  const isStray = (word: Word): boolean => isNumber(word) && !trial.isRightWord(word);
  const isLeftOut = (word: Word): boolean =>
    isNumber(word) && !trial.typed.some(({ key }) => key === word.key);
  return trial.typed.some(isStray) && trial.answer.some(isLeftOut)
    ? refuse("otherNumber")
    : undefined;
};

/** Flags an answer that would be right if it were respelt, so that a person can decide. */
const nearlySpelt: Rule = (trial) => {
  const { mends } = trial;
  if (mends.length === 0) return undefined;
  const respelt = trial.retyped(mended(trial.typed, mends));
  if (respelt.compared.match) return doubt("nearlySpelt");
  // A misspelt part of the answer is close too: "Rembrant" for "Rembrandt van Rijn".
  return respelt.typed.length === 1 ? partlyRight(respelt) : undefined;
};

const partlyRight: Rule = (trial) => {
  const tells = ({ matches }: Comparison): boolean =>
    matches.some(
      ({ wanted }) =>
        wanted.kind !== "unit" &&
        !trial.language.sorts.has(wanted.key) &&
        !trial.question.gives(wanted),
    );
  const nearest = trial.compared.partial
    .filter(tells)
    .reduce<Comparison | undefined>(
      (best, comparison) => (!best || comparison.leftOver < best.leftOver ? comparison : best),
      undefined,
    );
  if (!nearest) return undefined;
  if (nearest.extra.length === 0) return doubt("incomplete");
  return doubt(nearest.missing.length > 0 || nearest.isPartOfAnswer ? "contradiction" : "saysMore");
};

/** "Turns into water" may explain "condenses", which only a person can tell. */
const explains: Rule = (trial) => {
  const { typed, language, scheme } = trial;
  const [word, ...more] = trial.answer.filter(isContent);
  if (word?.kind !== "word" || more.length > 0 || scheme.stakes.wording) return undefined;
  const isSmall = (one: Word): boolean => !isContent(one) || language.fillers.has(one.key);
  const own = ownWordsIn(trial);
  const isPlain = own.every((one) => one.kind === "word" && (!one.capital || one.at === 0));
  const isPhrase =
    own.length > 2 ||
    typed.some(({ key }) => language.doing.has(key)) ||
    (own.length > 1 && typed.slice(1).some(isSmall));
  const mayExplain =
    own.length > 0 && isPlain && isPhrase && !typed.some((one) => trial.isWrongWord(one));
  return mayExplain && trial.dictionary?.isWord(word.text) ? doubt("otherWords") : undefined;
};

/** Rules that never accept. They say why an answer is wrong, and whether it is close. */
export const REASONS = [
  droppedPoint,
  repeatsQuestion,
  wrongOrder,
  unreadable,
  otherNumber,
  nearlySpelt,
  partlyRight,
  explains,
];
