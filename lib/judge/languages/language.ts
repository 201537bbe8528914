/** `size` is in the smallest usual unit of the same `measure`, where units convert exactly. */
export interface Unit {
  name: string;
  measure?: string;
  size?: number;
}

/** What a question can say about the answer that it wants. */
export type Wish =
  | "order"
  | "several"
  | "inFull"
  | "exactDay"
  | "spelling"
  | "wording"
  | "count"
  | "grammar"
  | "maker";

export const ASKINGS = ["who", "which", "other"] as const;
type Asking = (typeof ASKINGS)[number];

/** How a child hears the language. It takes words of the letters a to z. */
export interface Ear {
  /** The word with one character for each sound. */
  pronounce(word: string): string;
  /** Weighs the slips between two spellings or pronunciations. Each costs 10, or less if likely. */
  costOf(typed: string, wanted: string): number;
}

/** All that the judge knows of a language: its small words and its grammar, and no answers. */
export interface Language {
  tag: string;
  /** Letters that look accented but are letters of their own. */
  ownLetters: string;
  decimalComma: boolean;

  articles: Set<string>;
  /** The articles that mean "one". */
  oneOf: Set<string>;
  /** Prepositions and the like, which either side may leave out. */
  links: Set<string>;
  and: Set<string>;
  or: Set<string>;
  /** Links whose two sides can swap places: Gospel of Luke, Luke's Gospel. */
  of: Set<string>;
  /** What people put round an answer: "I think it's…". */
  fillers: Set<string>;
  /** Words that open a remark after the answer. */
  remarks: Set<string>;
  /** Words that mark a number or a date as approximate. */
  roughly: Set<string>;
  negations: Set<string>;
  /** Words that change the name after them: New York, West Virginia. */
  contrasts: Set<string>;
  truths: Map<string, boolean>;

  cardinals: Map<string, number>;
  ordinals: Map<string, number>;
  /** Words for fractions, each with its denominator. */
  fractions: Map<string, number>;
  decades: Map<string, number>;
  /** After a number, these change it: 8 pairs. */
  multipliers: Set<string>;
  ordinalEndings: Set<string>;
  minus: Set<string>;
  point: Set<string>;
  /** Splits a number that is written as one word into its number words. */
  splitNumber(word: string): string[] | undefined;
  months: Map<string, number>;
  /** Units, keyed by every way of writing them, without spaces. */
  units: Map<string, Unit>;

  /** Short forms and their meanings. A key that ends in a full stop applies only to a last word. */
  shortForms: Map<string, string>;
  /** Nouns that only say what sort of thing a name is, each with its sort. */
  sorts: Map<string, string>;
  titles: Set<string>;
  /** Nouns for a person. */
  roles: Set<string>;
  nicknames: Map<string, string>;
  asking: Map<string, Asking>;
  /** Verbs so general that they open an explanation: "turns into water". */
  doing: Set<string>;
  /** Everyday chemical formulae in lower case, each with its name. */
  formulae: Map<string, string>;
  wishes: Record<Wish, RegExp>;

  articleIsEnding: boolean;
  /** Sets of endings that make related forms of one word or name. */
  families: { of: "words" | "names"; endings: string[] }[];
  adjective: RegExp;
  /** Cuts off the endings that a verb or noun takes on as a question is turned into a statement. */
  stemOf(word: string): string;
  /** The words that this one could be a plural or definite form of. */
  singularsOf(word: string): string[];
  /** Pairs of letters that its dialects write differently. */
  respellings: [RegExp, string][];
  /** Phonetic codes. Words that sound alike share one. */
  soundsOf(word: string): string[];
  /** Only for a language whose spelling is far from its sounds. */
  ear?: Ear;
}

export function setOf(words: string): Set<string> {
  return new Set(words.trim().split(/\s+/).filter(Boolean));
}

/** Reads "a b, c d" as two groups, and gives each word the value for its group. */
export function groupsOf<Value>(
  groups: string,
  valueOf: (first: string, index: number) => Value,
): Map<string, Value> {
  return new Map(
    groups.split(",").flatMap((group, index) => {
      const words = [...setOf(group)];
      return words.map((word): [string, Value] => [word, valueOf(words[0] ?? "", index)]);
    }),
  );
}

/** Numbers the groups from `first` in steps of `step`. */
export function counted(groups: string, first: number, step = 1): Map<string, number> {
  return groupsOf(groups, (_, index) => first + index * step);
}

/** Reads "st=saint, uk=united kingdom". */
export function pairsOf(pairs: string): Map<string, string> {
  return new Map(
    pairs.split(",").map((pair): [string, string] => {
      const [, from = "", to = ""] = /([^=]*)=(.*)/s.exec(pair) ?? [];
      return [from.trim(), to.trim()];
    }),
  );
}
