/** What a thesaurus knows of a word. Senses are named by ids, and weighed from 0 to 1 by how usual they are. */
export interface Kin {
  /** The word without its ending. There may be several: leaves is leaf or leave. */
  lemmas: string[];
  /** Words made from it, or that it is made from: collide, collision. */
  family: string[];
  senses: Map<string, number>;
  similar: Map<string, number>;
  broader: Map<string, number>;
  opposites: Map<string, number>;
  /** The words that define its usual senses. */
  definition: string[];
  isVerb: boolean;
  isComparative: boolean;
  isMostlyVerb: boolean;
  isMostlyNoun: boolean;
  /** Its usual sense is written with a capital. */
  isName: boolean;
  /** Its usual sense is a kind of person: citizen, farmer. */
  isPerson: boolean;
  /** Its usual sense is a body of people or things: army, crew. */
  isGroup: boolean;
  /** A word with many senses is a common one, which tells less. */
  senseCount: number;
}

/** Takes words in lower case, and phrases with a space between their words. */
export interface Lexicon {
  stemOf(word: string): string;
  /** Undefined for an unknown word, and for every word of a language that has no thesaurus. */
  kinOf(word: string): Kin | undefined;
}
