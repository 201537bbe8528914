import { date, number, unit } from "./allowances/amounts";
import { extraWords } from "./allowances/extra-words";
import { mainPart } from "./allowances/main-part";
import { fullName, initials, surname, title } from "./allowances/names";
import { givenWord, smallWords, sortWord } from "./allowances/other-words";
import { abbreviation, article, punctuation } from "./allowances/same-words";
import { plural, variant, wordForm } from "./allowances/word-forms";
import { Comparison } from "./comparison";
import type { Allowance } from "./comparison";
import { orderOf } from "./order";
import { initialsOf } from "./phrasings";
import type { Phrasing } from "./phrasings";
import { droppedPoint } from "./point/dropped";
import type { Trial } from "./trial";
import type { AcceptingRule, Judgement } from "./verdict";
import { isContent, isInDigits } from "./words/word";
import type { Word } from "./words/word";

/** Allowances that pair a word with the same word written another way. */
const PAIRING: Allowance[] = [
  punctuation,
  article,
  number,
  unit,
  abbreviation,
  plural,
  variant,
  wordForm,
  date,
];
/** Allowances that excuse a word which only one side has. They apply only after some pairing. */
const EXCUSING: Allowance[] = [
  initials,
  smallWords,
  title,
  givenWord,
  sortWord,
  surname,
  fullName,
  mainPart,
  extraWords,
];
const ALLOWANCES = [...PAIRING, ...EXCUSING];

interface Match {
  rule: AcceptingRule;
  /** The place in `ALLOWANCES` of the last one needed. The lower it is, the surer the match. */
  distance: number;
}

type Flaw = "unrelated" | "repeatsQuestion" | "wrongOrder";

export interface Compared {
  match: Match | undefined;
  /** Why phrasings that had no word left over still did not match. */
  flaws: Flaw[];
  /** The verdicts on phrasings that matched only by dropping what may be the point. */
  dropped: Judgement[];
  /** The comparisons in which some words matched and others did not. */
  partial: Comparison[];
}

/** "A million in digits?" is answered by 1000000 as well as by 1,000,000. */
function isNewlyInDigits(wanted: Word, typed: Word, question: Word[]): boolean {
  const isDecimal = (word: Word): boolean => isInDigits(word) && !word.text.includes("/");
  return (
    isDecimal(wanted) &&
    isDecimal(typed) &&
    !question.some((word) => word.key === typed.key && isDecimal(word))
  );
}

/** Repeating the question's words is no answer, unless it names the answer: "Mars or Venus?" */
function onlyRepeatsQuestion({ trial, phrasing, matches }: Comparison): boolean {
  const isWordForWord = trial.answer.every(
    (word) =>
      !isContent(word) ||
      matches.some(
        ({ wanted, typed }) =>
          wanted === word && (typed.text === word.text || word.kind === "symbol"),
      ),
  );
  if (isWordForWord) return false;
  const { question } = trial;
  const addsSomething = matches.some(
    ({ wanted, typed }) =>
      !question.gives(typed) ||
      isNewlyInDigits(wanted, typed, question.words) ||
      (typed.text === wanted.text && !question.givesLiterally(typed)),
  );
  if (addsSomething) return false;
  const isNamed = (words: Word[]): boolean =>
    words.filter(isContent).every((word) => question.givesLiterally(word));
  const isOffered = phrasing.words.some((word) => question.offers(word));
  return !(
    isNamed(phrasing.words) &&
    (isOffered ||
      isNamed(trial.answer) ||
      (phrasing.source === "answer" && !trial.asked.answer.includes(",")))
  );
}

/** Names the match when no word is left over, or else the flaw in it. */
function conclude(comparison: Comparison, name: AcceptingRule): { rule: AcceptingRule } | Flaw {
  if (comparison.matches.length === 0) return "unrelated";
  if (onlyRepeatsQuestion(comparison)) return "repeatsQuestion";
  const order = orderOf(comparison);
  if (order === "changed") return "wrongOrder";
  if (order === "harmless" && ["punctuation", "article", "smallWords"].includes(name)) {
    return {
      rule: comparison.matches.some(({ wanted }) => wanted.kind === "month") ? "date" : "wordOrder",
    };
  }
  return {
    rule: name === "punctuation" && comparison.phrasing.source === "keyword" ? "keyword" : name,
  };
}

/** Applies the allowances in order, until one leaves no word over. That one names the match. */
export function compareWith(phrasings: Phrasing[], trial: Trial): Compared {
  const initials = initialsOf(trial.typed);
  const [flaws, dropped]: [Flaw[], Judgement[]] = [[], []];
  let open: Comparison[] = [];
  for (const phrasing of phrasings)
    if (phrasing.initials & initials) open.push(new Comparison(trial, phrasing));

  for (let distance = 0; distance < ALLOWANCES.length && open.length > 0; distance++) {
    const { name, strike } = ALLOWANCES[distance] as Allowance;
    if (distance === PAIRING.length) open = open.filter(({ matches }) => matches.length > 0);
    for (const comparison of open) {
      const before = comparison.leftOver;
      strike(comparison);
      if (comparison.leftOver < before) comparison.used.add(name);
      if (comparison.leftOver > 0) continue;
      const concluded = conclude(comparison, name);
      const point = typeof concluded === "string" ? undefined : droppedPoint(comparison);
      if (typeof concluded === "string") flaws.push(concluded);
      else if (point) dropped.push(point);
      else return { match: { rule: concluded.rule, distance }, flaws, dropped, partial: [] };
    }
    if (flaws.length + dropped.length > 0) open = open.filter(({ leftOver }) => leftOver > 0);
  }
  return { match: undefined, flaws, dropped, partial: open };
}
