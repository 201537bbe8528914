import { date, number, unit } from "./allowances/amounts";
import { extraWords } from "./allowances/extra-words";
import { mainPart } from "./allowances/main-part";
import { fullName, initials, surname, title } from "./allowances/names";
import { givenWord, smallWords, sortWord } from "./allowances/other-words";
import { abbreviation, article, punctuation } from "./allowances/same-words";
import { plural, variant, wordForm } from "./allowances/word-forms";
import { Comparison } from "./comparison";
import type { Allowance } from "./comparison";
import type { Form } from "./forms";
import { orderOf } from "./order";
import { isContent } from "./reading/word";
import type { Word } from "./reading/word";
import type { Trial } from "./trial";
import type { AcceptingRule } from "./verdict";

/** These find the same word written another way. */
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
/** These explain a word that only one side has, so something must have been paired first. */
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

export interface Match {
  outcome: "match";
  rule: AcceptingRule;
  /** How many allowances it took. The fewer, the surer. */
  distance: number;
}

export type Attempt = { comparison: Comparison } & (
  Match | { outcome: "unrelated" | "leftOver" | "repeatsQuestion" | "wrongOrder" }
);

/** The question's own words are an answer only where it names the answer: "Mars or Venus?" */
function onlyRepeatsQuestion({ trial, form, matches }: Comparison): boolean {
  const { question } = trial;
  const addsSomething = matches.some(
    ({ wanted, typed }) =>
      !question.gives(typed) || (typed.text === wanted.text && !question.givesLiterally(typed)),
  );
  if (addsSomething) return false;
  const isNamed = (words: Word[]): boolean =>
    words.filter(isContent).every((word) => question.givesLiterally(word));
  const isOffered = form.words.some((word) => question.offers(word));
  return !(
    isNamed(form.words) &&
    (isOffered ||
      isNamed(trial.answer) ||
      (form.source === "answer" && !trial.asked.answer.includes(",")))
  );
}

function conclude(comparison: Comparison, name: AcceptingRule, distance: number): Attempt {
  if (comparison.matches.length === 0) return { comparison, outcome: "unrelated" };
  if (onlyRepeatsQuestion(comparison)) return { comparison, outcome: "repeatsQuestion" };
  const order = orderOf(comparison);
  if (order === "changed") return { comparison, outcome: "wrongOrder" };
  const isSameWords = name === "punctuation" || name === "article" || name === "smallWords";
  const isKeyword = name === "punctuation" && comparison.form.source === "keyword";
  const isDate = comparison.matches.some(({ wanted }) => wanted.kind === "month");
  const rule =
    order === "harmless" && isSameWords
      ? isDate
        ? "date"
        : "wordOrder"
      : isKeyword
        ? "keyword"
        : name;
  return { comparison, outcome: "match", rule, distance };
}

/** Applies the allowances in order. The one that explains the last word names the match. */
export function attempt(trial: Trial, form: Form): Attempt {
  const comparison = new Comparison(trial, form);
  for (let distance = 0, allowance = ALLOWANCES[0]; allowance; allowance = ALLOWANCES[++distance]) {
    if (distance === PAIRING.length && comparison.matches.length === 0)
      return { comparison, outcome: "unrelated" };
    allowance.strike(comparison);
    if (comparison.leftOver === 0) return conclude(comparison, allowance.name, distance);
  }
  return { comparison, outcome: "leftOver" };
}

export function bestMatch(attempts: Attempt[]): Match | undefined {
  let best: Match | undefined;
  for (const one of attempts) {
    if (one.outcome === "match" && (!best || one.distance < best.distance)) best = one;
  }
  return best;
}
