import type Quantity from "js-quantities";
import type { Marking } from "@/lib/quiz/quiz";
import type { ChosenReading } from "@/lib/quiz/reading";
import type { Lexicon } from "./meaning/tongues/lexicon";

export const VERDICTS = ["correct", "accepted", "wrong"] as const;
export type Verdict = (typeof VERDICTS)[number];

export type AcceptingRule =
  | "exact"
  | "keyword"
  | "punctuation"
  | "article"
  | "number"
  | "abbreviation"
  | "plural"
  | "variant"
  | "wordForm"
  | "unit"
  | "date"
  | "smallWords"
  | "givenWord"
  | "sortWord"
  | "title"
  | "initials"
  | "surname"
  | "fullName"
  | "mainPart"
  | "extraWords"
  | "wordOrder"
  | "yesOrNo"
  | "spelling"
  | "withinMargin"
  | "time"
  | "equivalent"
  | "formula"
  | "list"
  | "ruledRight"
  | "likeRight"
  | "meaning";

export type RefusingRule =
  | "listedWrong"
  | "negation"
  | "hedge"
  | "repeatsQuestion"
  | "otherNumber"
  | "contradiction"
  | "incomplete"
  | "saysMore"
  | "wrongOrder"
  | "nearlySpelt"
  | "notExact"
  | "different"
  | "accent"
  | "capitals"
  | "apostrophe"
  | "signs"
  | "ending"
  | "smallWord"
  | "misspelt"
  | "wrongSign"
  | "outsideMargin"
  | "rounding"
  | "precision"
  | "notation"
  | "otherNotation"
  | "wrongUnit"
  | "otherUnit"
  | "noUnit"
  | "otherTime"
  | "notWorkedOut"
  | "notSimplest"
  | "notStandardForm"
  | "notEqual"
  | "notExactValue"
  | "notExpanded"
  | "notFactorised"
  | "notSolved"
  | "otherForm"
  | "missingSolution"
  | "otherFormula"
  | "charge"
  | "coefficients"
  | "stateSymbols"
  | "wrongPairs"
  | "unreadable"
  | "ruledWrong"
  | "likeWrong"
  | "notSaid"
  | "opposite"
  | "swappedRoles"
  | "otherWords"
  | "otherPoint";

/** These names are stored with verdicts and printed by `quizmaster judge`, so never change them. */
export type RuleName = AcceptingRule | RefusingRule;

export interface Judgement {
  /** `accepted` is right but not exact: "I can accept that". */
  verdict: Verdict;
  /** A person might rule otherwise. An accepted answer can be close too. */
  close: boolean;
  /** The name of the rule that decided. */
  rule: string;
  /** Where meaning was read, the phrases of the text that decided. */
  words?: string[];
  /** How likely a person is to accept it, from 0 to 1. Absent where the rules for short answers decided. */
  score?: number;
}

/** One thing that an author wants said, in each of the ways that they wrote it. */
export interface Claim {
  answer: string;
  keywords: readonly string[];
  wrong: readonly string[];
}

/** What a person has said of an answer. */
export interface Ruled {
  typed: string;
  right: boolean;
}

/** All that the judge is told about a question. */
export interface Asked extends Claim, ChosenReading {
  question: string;
  /** The answers to the quiz's other questions. */
  otherAnswers: readonly string[];
  /** The answer is a point that a longer text may make, and `otherAnswers` are the other points. */
  isPoint?: boolean;
  /** Those other points in full, so that no phrase earns two of them. */
  otherPoints?: readonly Claim[];
  language: string;
  /** What a person has said of other answers to this question, gap or point, the newest last. */
  rulings?: readonly Ruled[];
}

export type Judge = (asked: Asked, typed: string, marking: Marking) => Judgement;

/** Takes words in lower case and without accents. */
export interface Dictionary {
  isWord(word: string): boolean;
  /** Among the words that every child knows. */
  isEveryday(word: string): boolean;
  /** Among the words that only a large dictionary has. */
  isRare(word: string): boolean;
  isName(word: string): boolean;
  /** Spelled so in only some of the countries that use the language. */
  isRegional(word: string): boolean;
}

export type Algebra = typeof import("@khanacademy/kas");

/** What the judge is handed from outside. Each is asked for only when a rule needs it. */
export interface Libraries {
  /** Undefined for a language that has none. */
  dictionary(languageTag: string): Dictionary | undefined;
  lexicon(languageTag: string): Lexicon;
  algebra(): Algebra;
  quantities(): typeof Quantity;
}
