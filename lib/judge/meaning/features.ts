import { coverOf } from "./alignment";
import type { Alignment, Search } from "./alignment";
import { STANDS_FOR } from "./likeness";
import type { Conflict } from "./polarity";
import { isThing } from "./text/term";
import type { Term } from "./text/term";

/** What the score is made from. None of them knows a subject, a question or a word. */
export const FEATURES = [
  "bias",
  /** The share of the sentence that is there, by weight. */
  "cover",
  /** The same, of what the question does not give. */
  "newCover",
  /** The same, without words that only hint at the wanted ones. */
  "firmCover",
  /** The most that is lacking of any one word. */
  "weakest",
  "length",
  "missingDegree",
  "missingNumber",
  /** Words nearby that neither the author nor the question has. */
  "strays",
  /** The share of the words nearby that the question has. */
  "echo",
  "negation",
  "opposite",
  "otherNumber",
  "swappedRoles",
  /** A "not" or a "less" that the sentence does not have. */
  "strayDenial",
  /** The text disagrees with another of the author's ways of saying it. */
  "disputed",
] as const;

export type Features = Record<(typeof FEATURES)[number], number>;

export interface Setting extends Search {
  /** Whether the author has this word of the text anywhere, or one that it stands for. */
  isExpected(term: Term): boolean;
}

const sum = (numbers: number[]): number => numbers.reduce((all, one) => all + one, 0);
const shareOf = <Item>(items: Item[], test: (item: Item) => boolean): number =>
  items.length > 0 ? items.filter(test).length / items.length : 0;

/** The share of the wanted sentence that lies in clauses with this conflict, or with any. */
export function conflictShare(
  { wanted, placings }: Alignment,
  { weightOf }: Search,
  kind?: Conflict,
): number {
  const disputed = placings.filter(({ conflict }) => conflict && (!kind || conflict === kind));
  const weight = sum(disputed.map((it) => it.topic * sum(it.wanted.terms.map(weightOf))));
  return weight > 0 ? weight / sum(wanted.terms.map(weightOf)) : 0;
}

/** `others` are the author's other ways of saying the same. */
export function featuresOf(alignment: Alignment, others: Alignment[], setting: Setting): Features {
  const { wanted, pairs, placings } = alignment;
  const { weightOf, isGiven, isExpected, text } = setting;
  const creditOf = (term: Term): number => pairs.get(term)?.likeness ?? 0;
  const isFound = (term: Term): boolean => creditOf(term) >= STANDS_FOR;
  const lacking = (terms: Term[]): number[] => terms.map((it) => weightOf(it) * (1 - creditOf(it)));
  const things = wanted.terms.filter(isThing);
  const telling = wanted.terms.filter((term) => !term.isLight && !isGiven(term));
  const used = new Set(wanted.terms.filter(isFound).map((term) => pairs.get(term)?.term));

  const sentences = new Set(placings.map(({ said }) => said.sentence));
  const around = text.terms.filter(
    ({ clause }) => sentences.size === 0 || sentences.has(clause.sentence),
  );
  const isStray = (term: Term): boolean =>
    !term.isLight && !used.has(term) && !isExpected(term) && !isGiven(term);
  const isWeakening = (term: Term): boolean =>
    !used.has(term) &&
    placings.some(({ said }) => said === term.clause) &&
    (term.kind === "denial" || (term.kind === "degree" && term.sign < 0));
  const heaviest = Math.max(...wanted.terms.map(weightOf), 0.01);
  const weakest = Math.max(0, ...lacking(wanted.terms)) / heaviest;

  return {
    bias: 1,
    cover: coverOf(wanted.terms, pairs, weightOf),
    newCover: coverOf(telling.length > 0 ? telling : wanted.terms, pairs, weightOf),
    firmCover: coverOf(
      wanted.terms,
      new Map([...pairs].filter(([term]) => isFound(term))),
      weightOf,
    ),
    weakest,
    length: Math.log1p(telling.length),
    missingDegree:
      sum(lacking(wanted.terms.filter((it) => !isThing(it)))) / Math.sqrt(things.length + 1),
    missingNumber: shareOf(
      things.filter(({ kind }) => kind !== "word"),
      (term) => !isFound(term),
    ),
    strays: Math.log1p(around.filter(isStray).length),
    echo: shareOf(around, isGiven),
    negation: conflictShare(alignment, setting, "negation"),
    opposite: conflictShare(alignment, setting, "opposite"),
    otherNumber: conflictShare(alignment, setting, "otherNumber"),
    swappedRoles: conflictShare(alignment, setting, "swappedRoles"),
    strayDenial: Number(around.some(isWeakening)),
    disputed: Math.max(0, ...others.map((other) => conflictShare(other, setting))),
  };
}
