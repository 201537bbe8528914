import type { Language } from "@/lib/judge/languages/language";
import type { Asked, Dictionary, Judgement, Libraries } from "@/lib/judge/verdict";
import type { Cue } from "@/lib/quiz/cues";
import type { Form } from "@/lib/quiz/reading";

/** All that a reading may know besides the answer. */
export interface Context {
  question: string;
  says(cue: Cue): boolean;
  language: Language;
  /** The author's choice, which outweighs the question's wording. */
  form: Form | undefined;
  /** The reading is already decided, so it takes any answer that it can read. */
  isSettled: boolean;
  libraries: Libraries;
  dictionary(): Dictionary | undefined;
  /** Marks a text by the same marking, with some of the question replaced. */
  judge(changes: Partial<Asked>, typed: string): Judgement;
}

/** One phrase of the editor's account of how an answer is marked. The catalogue has its words. */
export interface Fact {
  code: FactCode;
  values?: Record<string, string | number>;
}

export type FactCode =
  | "value"
  | "between"
  | "time"
  | "ratio"
  | "unitName"
  | "unitOptional"
  | "unitNeeded"
  | "unitAsked"
  | "precision"
  | "notation"
  | "equivalent"
  | "solutions"
  | "simplest"
  | "expanded"
  | "factorised"
  | "sameShape"
  | "primes"
  | "capitals"
  | "coefficients"
  | "stateSymbols"
  | "inOrder"
  | "anyOrder"
  | "anyOf"
  | "pairs"
  | "letters"
  | "punctuation"
  | "usual"
  | "meaning"
  | "accents"
  | "endings";

/** An author's answer, as one reading understands it. */
export interface ReadAnswer {
  /** Undefined if the typed text cannot be read this way. It is then marked as words. */
  judge(typed: string): Judgement | undefined;
  /** Marking as words could miss the point, so what that would accept is only close. */
  isStrict: boolean;
  /** Whether a text that it cannot read has the answer somewhere in it, and so is close at least. */
  isHeldIn?(typed: string): boolean;
  /** The form that is in force, whether it was chosen or inferred. */
  form?: Form;
  facts(): Fact[];
  /** Texts that a player might type. The judge sorts them into right and wrong for the editor. */
  samples(): string[];
}

/** Undefined for an answer that it cannot read, or that it has no reason to think is its own. */
export type Reader = (answer: string, context: Context) => ReadAnswer | undefined;

/** The facts whose conditions hold. */
export function factsIf(conditions: Partial<Record<FactCode, unknown>>): Fact[] {
  return Object.entries(conditions).flatMap(([code, holds]) =>
    holds ? { code: code as FactCode } : [],
  );
}
