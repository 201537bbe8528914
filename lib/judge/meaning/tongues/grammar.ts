/** The words that shape a language's sentences. None of them belongs to a school subject. */
export interface Grammar {
  /** Words that say nothing by themselves. */
  empty: Set<string>;
  pronouns: Set<string>;
  /** Verbs such as "is", which show that a clause is no mere item of a list. */
  auxiliaries: Set<string>;
  /** Words so general that a paraphrase often drops them. */
  light: Set<string>;
  /** Words for which any kind of person will do. */
  anybody: Set<string>;
  /** Prepositions, each with the role that it gives to what follows. */
  links: Map<string, string>;
  /** Words that open a clause, besides "and" and "or". */
  openers: Set<string>;
  /** Words that end a denial where a pupil has left out the comma: "not dark its cold". */
  restarts: Set<string>;
  denials: Set<string>;
  /** Verbs that deny what follows them: stops it melting. */
  preventing: Set<string>;
  /** Words that tell what is needed or what would happen, and not what is so. */
  supposing: Set<string>;
  /** Nouns that deny their subject when they are denied: "cold is not the reason". */
  reasons: Set<string>;
  /** Words of amount, as 1 or -1. To deny one is to say the other: not much, little. */
  amounts: Map<string, number>;
  /** Words of change, as 1 or -1. What does not rise need not fall. */
  changes: Map<string, number>;
  /** Words that name a scale or one of its ends: cold is a low temperature. */
  scales: Map<string, { scale: string; sign: number }>;
  /** Everyday ways to say one thing, each with the first of its groups. */
  synonyms: Map<string, string[]>;
  /** Pairs of opposites that a thesaurus may lack, each word with its other. */
  opposites: Map<string, string[]>;
  /** Prefixes that turn a word into its opposite. */
  reversing: string[];
  /** Scales, each with a verb that goes without saying beside it: to be faster is to move faster. */
  implied: Map<string, string>;
  /** Verbs whose two sides can change places. */
  mutual: Set<string>;
  /** Forms that no stemmer finds, each with its plain form. */
  irregular: Map<string, string>;
  /** Phrases and short forms, each with what it is read as. */
  rewordings: Map<string, string>;
  /** How a verb ends, where there is no thesaurus to ask. */
  verbEnding?: RegExp;
  /** What shows a regular verb in the past, where an ending is enough to tell. */
  pastEnding?: RegExp;
  /** The plain words that this one could be a comparative or a noun of. */
  plainFormsOf(word: string): string[];
}

const wordsIn = (text: string): string[] => text.split(/\s+/).filter(Boolean);

export function signed(up: string, down: string): Map<string, number> {
  return new Map([
    ...wordsIn(up).map((word) => [word, 1] as const),
    ...wordsIn(down).map((word) => [word, -1] as const),
  ]);
}

/** Reads "temperature / hot warm / cold, speed / fast / slow". */
export function scalesOf(text: string): Grammar["scales"] {
  return new Map(
    text.split(",").flatMap((line) => {
      const [scale = ""] = wordsIn(line);
      return line
        .split("/")
        .flatMap((words, end) =>
          wordsIn(words).map((word) => [word, { scale, sign: [0, 1, -1][end] ?? 0 }] as const),
        );
    }),
  );
}

/** Reads "up down, in out". */
export function oppositesOf(text: string): Grammar["opposites"] {
  const opposites = new Map<string, string[]>();
  for (const pair of text.split(",").map(wordsIn)) {
    for (const word of pair)
      opposites.set(word, [...(opposites.get(word) ?? []), ...pair.filter((it) => it !== word)]);
  }
  return opposites;
}

/** Reads "a b, b c" as two groups. A phrase is written with hyphens. */
export function synonymsOf(text: string): Grammar["synonyms"] {
  const groups = new Map<string, string[]>();
  for (const line of text.split(",")) {
    const words = wordsIn(line).map((word) => word.replaceAll("-", " "));
    for (const word of words) groups.set(word, [...(groups.get(word) ?? []), words[0] ?? ""]);
  }
  return groups;
}
