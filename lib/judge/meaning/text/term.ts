import type { Token } from "./tokens";

/** A word that says something. */
export interface Term extends Omit<Token, "kind"> {
  kind: Token["kind"] | "degree" | "denial";
  forms: string[];
  stem: string;
  /** The set phrases that it is part of: carbon dioxide, give off. */
  phrases: string[];
  /** Its place among all the words of the text. */
  place: number;
  clause: Clause;
  /** The role that a preposition gives it. */
  link: string;
  isLight: boolean;
  isDenied: boolean;
  /** 1 for more and -1 for less, in a degree or at an end of a scale. */
  sign: number;
  scale?: string;
  isChange?: boolean;
  /** What a degree is a degree of. */
  head?: Term;
  /** The degree is written once for a whole list: low light and temperature. */
  isShared?: boolean;
}

export interface Clause {
  at: number;
  sentence: number;
  joint: "start" | "pause" | "and" | "or" | "opener";
  terms: Term[];
  hasPronoun: boolean;
  /** Words such as "it" are no terms, but they have roles too. */
  pronouns: Pick<Term, "place" | "link">[];
  /** Its sentence tells what is needed or what would happen: "plants need light". */
  isSupposed: boolean;
  /** The place of its first word such as "is". */
  auxiliaryAt?: number;
  /** What the clause is about, if it goes on to say something of it. */
  subject?: Term;
  /** The next clause, if it only says more of the same thing: "so it rises". */
  sequel?: Clause;
  /** How many words it has, the small ones too. */
  length: number;
}

export interface Passage {
  clauses: Clause[];
  terms: Term[];
  words: string[];
  /** The same words as they were typed. */
  written: string[];
}

const LONGEST_ITEM = 3;

export const isThing = ({ kind }: Term): boolean => kind !== "degree" && kind !== "denial";

/** Whether it is a mere item of a list, which leans on its neighbour for the rest. */
export function isItem(clause: Clause): boolean {
  const { auxiliaryAt, hasPronoun, terms } = clause;
  return !auxiliaryAt && !hasPronoun && terms.filter(isThing).length <= LONGEST_ITEM;
}
