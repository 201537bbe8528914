import { coverOf } from "./alignment";
import type { Alignment, Search } from "./alignment";
import { STANDS_FOR } from "./likeness";
import { isThing } from "./passage";
import type { Term } from "./passage";
import type { Conflict } from "./polarity";

/** What the score is made from. None of them knows a subject, a question or a word. */
export const FEATURES = [
  "bias",
  "cover",
  "newCover",
  "plainCover",
  "weakest",
  "found",
  "missing",
  "missingDegree",
  "missingNumber",
  "inOrder",
  "relevance",
  "strays",
  "replaced",
  "echo",
  "negation",
  "opposite",
  "otherNumber",
  "swappedRoles",
  "strayDenial",
  "disputed",
] as const;

export type Features = Record<(typeof FEATURES)[number], number>;

export interface Setting extends Search {
  isGiven(term: Term): boolean;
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
  const inPlace = placings.flatMap(({ said }) => said.terms);
  const follows = (term: Term, at: number): boolean => {
    const [one, next] = [term, things[at + 1]].map(
      (it) => it && isFound(it) && pairs.get(it)?.term,
    );
    return Boolean(one && next && next.place >= one.place && next.place - one.place <= 4);
  };
  const heaviest = Math.max(...wanted.terms.map(weightOf), 0.01);
  const weakest = Math.max(0, ...lacking(wanted.terms)) / heaviest;

  return {
    bias: 1,
    cover: coverOf(wanted.terms, pairs, weightOf),
    newCover: coverOf(telling.length > 0 ? telling : wanted.terms, pairs, weightOf),
    plainCover: coverOf(wanted.terms, pairs, () => 1),
    weakest,
    found: Math.log1p(sum(wanted.terms.map((term) => weightOf(term) * creditOf(term)))),
    missing: Math.log1p(sum(lacking(wanted.terms))),
    missingDegree:
      sum(lacking(wanted.terms.filter((it) => !isThing(it)))) / Math.sqrt(things.length + 1),
    missingNumber: shareOf(
      things.filter(({ kind }) => kind !== "word"),
      (term) => !isFound(term),
    ),
    inOrder:
      things.length > 1
        ? shareOf(things.slice(0, -1), (it) => follows(it, things.indexOf(it)))
        : shareOf(things, isFound),
    relevance: shareOf(around, (term) => used.has(term) || isExpected(term)),
    strays: Math.log1p(around.filter(isStray).length),
    replaced: inPlace.some(isStray) ? weakest / Math.sqrt(things.length + 1) : 0,
    echo: shareOf(around, isGiven),
    negation: conflictShare(alignment, setting, "negation"),
    opposite: conflictShare(alignment, setting, "opposite"),
    otherNumber: conflictShare(alignment, setting, "otherNumber"),
    swappedRoles: conflictShare(alignment, setting, "swappedRoles"),
    strayDenial: Number(around.some((term) => term.kind === "denial" && !used.has(term))),
    disputed: Math.max(0, ...others.map((other) => conflictShare(other, setting))),
  };
}
