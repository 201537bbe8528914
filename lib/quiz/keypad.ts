import { cuesIn } from "./cues";
import { languageAskedFor } from "./named-language";
import { partsIn } from "./part";
import type { QuestionContent, QuizSnapshot } from "./quiz";
import { rulesOf } from "./types/types";

/** Signs that a phone's keyboard lacks or hides. */
export interface Keypad {
  keys: string[];
  /** The player is shown how their algebra is read. */
  readsAlgebra: boolean;
}

const MATHS = "^√π±°≤≥";
const CHEMISTRY = "→⇌()+−^";
const ACCENTS = new Map(
  Object.entries({
    de: "äöüß",
    fr: "éèêàçùâîôûëïœ",
    es: "áéíóúñü¿",
    it: "àèéìòù",
    sv: "åäö",
    da: "æøå",
    nb: "æøå",
    pt: "ãõçáéíóúâêôà",
    pl: "ąćęłńóśźż",
    cy: "âêîôûŵŷ",
    ga: "áéíóú",
  }),
);

const ASKS_ALGEBRA =
  /formula|simplif|expand|factori[sz]|\bsolve|expression|equation|different(iate|ial)|derivative|integra[tl]|in terms of|nth term|the subject|exact|forenkl|faktoriser|\bløs\b|uttrykk|likning/i;
const ASKS_SUM =
  /calculate|work out|\bfind\b|estimate|standard form|regn ut|[√π²³^×÷=]|\\[a-z(]|\d ?[+*/−] ?\d|\d ?(°|[ck]?m\b)/i;
const ASKS_CHEMISTRY =
  /\bformula (of|for)\b|\bions?\b|\bbalance|(symbol|chemical|ionic|half)[- ]equation|\bformel|\bionet\b|balanser/i;
const NEEDS_MATHS =
  /[=√π±≤≥<>^°²³⁴-⁹]|\\[a-z]{2}|sqrt|\b\d*[a-z] ?[-+−=/] ?\d|\d[a-z] ?[-+−]|[\d)]\([a-z]/;
const FEWEST_ACCENTED_ANSWERS = 3;

interface Needs {
  maths: boolean;
  accents: string | undefined;
}

const needsOfQuizzes = new WeakMap<QuizSnapshot, Needs>();

type Typable = Pick<QuestionContent, "text" | "answer" | "markAs">;

/** Each answer that is typed, with the text that asks for it. */
function typablesIn({ questions }: QuizSnapshot): Typable[] {
  return questions.flatMap((question): Typable[] =>
    question.parts && rulesOf(question).input !== "picked"
      ? partsIn(question).map((part) => ({ ...part, text: question.text }))
      : [question],
  );
}

/** All of one language's accents: the quiz's own, or those of the first that has every one it uses. */
function accentsIn(language: string, questions: Typable[]): string | undefined {
  const tag = language.slice(0, 2).toLowerCase();
  // People have keys for the languages that the pages are in.
  if (tag !== "nb" && ACCENTS.has(tag)) return ACCENTS.get(tag);
  const own = ACCENTS.get(tag) ?? "";
  const foreignIn = (text: string): string[] =>
    (text.match(/[ß-öø-ž]/g) ?? []).filter((letter) => !own.includes(letter));
  const spelt = questions
    .filter(({ text, markAs }) => (markAs ? markAs === "spelling" : cuesIn(text)("spelling")))
    .flatMap(({ answer }) => foreignIn(answer.toLowerCase()));
  // A name, such as Bogotá, is right without its accent in any quiz but one in another language.
  const accented = questions
    .map(({ answer }) =>
      foreignIn(language === "und" ? answer.toLowerCase() : answer.replace(/\p{Lu}\S*/gu, "")),
    )
    .filter((letters) => letters.length > 0);
  const fewest = language === "und" ? 1 : Math.max(FEWEST_ACCENTED_ANSWERS, questions.length / 10);
  const used = accented.length < fewest ? spelt : [...spelt, ...accented.flat()];
  if (used.length === 0) return undefined;
  return [...ACCENTS.values()].find((letters) => used.every((letter) => letters.includes(letter)));
}

function needsOf(quiz: QuizSnapshot): Needs {
  const needs = needsOfQuizzes.get(quiz) ?? {
    maths: typablesIn(quiz).some(
      ({ answer, markAs }) => markAs === "expression" || NEEDS_MATHS.test(answer),
    ),
    accents: accentsIn(quiz.language, typablesIn(quiz)),
  };
  needsOfQuizzes.set(quiz, needs);
  return needs;
}

/**
 * The keys for a question. Each set is always shown whole, and is chosen by the question's wording
 * and by the quiz as a whole, so that it says nothing about this answer.
 */
export function keypadFor(
  { text, answer, markAs }: Typable,
  quiz: QuizSnapshot,
): Keypad | undefined {
  const needs = needsOf(quiz);
  const named = languageAskedFor(text);
  const keypadOf = (keys: string | undefined, readsAlgebra = false): Keypad | undefined =>
    keys ? { keys: [...keys], readsAlgebra } : undefined;
  if (named)
    return keypadOf(named === "nb" && quiz.language === "nb" ? undefined : ACCENTS.get(named));
  // "The formula for" may be physics, as anybody who reads the question can tell.
  const isOfLetters = /[=½²^÷×]|\\frac/.test(answer) && !/->|[→⇌⁺⁻]|\^\S*[+-]/.test(answer);
  const isChemistry = markAs ? markAs === "formula" : ASKS_CHEMISTRY.test(text) && !isOfLetters;
  if (isChemistry) return keypadOf(CHEMISTRY);
  const isAlgebra = markAs === "expression" || ASKS_ALGEBRA.test(text);
  if (needs.maths && (isAlgebra || ASKS_SUM.test(text))) return keypadOf(MATHS, true);
  return keypadOf(needs.accents);
}
