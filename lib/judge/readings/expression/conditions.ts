import { areEqual, distinctLetters, evaluate, isEqual, ratioOf, sampleFor } from "./evaluate";
import type { Estimate, Values } from "./evaluate";
import { termsOf } from "./statement";
import type { Clause, Sign, Statement } from "./statement";
import { difference, numberOf, termsIn, whole } from "./term";
import type { Term } from "./term";

/** It holds where `term sign 0` does. */
interface Relation {
  term: Term;
  sign: Sign;
}

/** It holds where all the relations of any one of its lists do. */
type Condition = Relation[][];

/** Dense near zero, and reaching past a million. */
const GRID = Array.from({ length: 301 }, (_, step) => Math.sinh((step - 150.37) / 9.5) / 2);
const [HALVINGS, MOST_TURNS, MOST_LETTERS] = [56, 24, 3];
/** The samples that the other letters take in turn: positive ones, and then mixed. */
const HELD_AT = [0, 1, 22, 25];
/** The most parts of terms that one comparison may evaluate. */
const MOST_STEPS = 120_000;

const HOLDS: Record<Sign, number[]> = {
  "=": [0],
  "≠": [-1, 1],
  "<": [-1],
  ">": [1],
  "≤": [-1, 0],
  "≥": [0, 1],
};

function relationsOf({ terms, signs, brackets }: Clause, letter: Term): Relation[] {
  const [low, high] = terms;
  if (brackets && low && high) {
    const ends: Relation[] = [
      { term: difference(low, letter), sign: brackets[0] === "[" ? "≤" : "<" },
      { term: difference(letter, high), sign: brackets[1] === "]" ? "≤" : "<" },
    ];
    return ends.filter((_, at) => Math.abs(numberOf(terms[at] ?? low)) !== Infinity);
  }
  return signs.map((sign, at) => ({
    term: difference(terms[at] ?? letter, terms[at + 1] ?? letter),
    sign,
  }));
}

function conditionOf({ clauses }: Statement, letter: string, isEachEnough: boolean): Condition {
  const condition: Condition = [];
  for (const clause of clauses) {
    const relations = relationsOf(clause, { kind: "letter", name: letter });
    if (clause.isAlternative || isEachEnough || !condition.at(-1)) condition.push(relations);
    else condition.at(-1)?.push(...relations);
  }
  return condition;
}

/** Follows terms along one letter, while the others are held still. */
class NumberLine {
  constructor(
    private readonly letter: string,
    private readonly values: Values,
    private readonly budget: { steps: number },
  ) {}

  private at(term: Term, place: number, error = 0): Estimate {
    this.values[this.letter] = [place, error];
    return evaluate(term, this.values);
  }

  /** Narrows down to the place where `isBefore` stops being true. */
  private narrowed(low: number, high: number, isBefore: (place: number) => boolean): number {
    let [from, to] = [low, high];
    for (let step = 0; step < HALVINGS; step++) {
      const middle = (from + to) / 2;
      if (isBefore(middle)) from = middle;
      else to = middle;
    }
    return Math.abs(to) < 1e-12 ? 0 : to;
  }

  /** Where a term changes sign, touches zero, or begins or ends. Undefined if that takes too long. */
  turnsOf(term: Term): number[] | undefined {
    const parts = termsIn(term);
    const named = parts.map(numberOf).filter(Number.isFinite).slice(0, MOST_TURNS);
    const places = [...GRID, ...named.flatMap((one) => [one * 1.0001, -one * 1.0001])].sort(
      (a, b) => a - b,
    );
    if ((this.budget.steps -= places.length * parts.length) < 0) return undefined;
    const valueAt = (place: number): number => this.at(term, place)[0];
    const values = places.map((place) => {
      const estimate = this.at(term, place);
      return areEqual(estimate, [0, 0]) ? 0 : estimate[0];
    });
    const turns: number[] = [];
    for (let at = 1; at < places.length; at++) {
      const [before = NaN, here = NaN, after = NaN] = values.slice(at - 1, at + 2);
      const [low = 0, middle = 0, high = 0] = places.slice(at - 1, at + 2);
      const isLikeBefore = (place: number): boolean =>
        Object.is(Math.sign(valueAt(place)), Math.sign(before));
      const dips =
        Math.abs(here) < 0.999 * Math.min(Math.abs(before), Math.abs(after)) && here * after > 0;
      if (!Object.is(Math.sign(before), Math.sign(here)))
        turns.push(this.narrowed(low, middle, isLikeBefore));
      else if (dips) {
        const step = (high - low) * 1e-6;
        const falls = (place: number): boolean =>
          (valueAt(place + step) - valueAt(place - step)) * here < 0;
        const lowest = this.narrowed(low, high, falls);
        turns.push(lowest);
        // Two roots may lie between the same two places of the grid.
        if (valueAt(lowest) * here < 0)
          turns.push(
            this.narrowed(low, lowest, isLikeBefore),
            this.narrowed(high, lowest, isLikeBefore),
          );
      } else continue;
      this.budget.steps -= 2 * HALVINGS * parts.length;
      if (turns.length > MOST_TURNS || this.budget.steps < 0) return undefined;
    }
    return turns;
  }

  holds(condition: Condition, place: number): boolean {
    return condition.some((relations) =>
      relations.every(({ term, sign }) => {
        const [value, error] = this.at(term, place, 1e-8 * Math.abs(place) + 1e-11);
        const isPole = Math.abs(value) > 1e6 && error > Math.abs(value) / 1000;
        const isZero = Math.abs(value) <= 2 * error;
        return (
          Number.isFinite(value) && !isPole && HOLDS[sign].includes(isZero ? 0 : Math.sign(value))
        );
      }),
    );
  }
}

/** Each turn, and a place between each two and beyond the ends. */
function placesRound(turns: number[]): number[] {
  const sorted = turns.toSorted((one, other) => one - other);
  const beyond = (place = 0, sign: number): number => place + sign * (1.3 + Math.abs(place));
  return [
    beyond(sorted[0], -1),
    ...sorted.flatMap((turn, at) => [turn, (turn + (sorted[at + 1] ?? beyond(turn, 1))) / 2]),
  ];
}

function isSameRelation(one: Statement, other: Statement): boolean | undefined {
  const [mine, theirs] = [one, other].map((statement) => conditionOf(statement, "", false).flat());
  if (mine?.length !== 1 || theirs?.length !== 1 || !mine[0] || !theirs[0]) return undefined;
  // An identity or a sum is true everywhere or nowhere, so only its sides can be compared.
  if (distinctLetters(mine[0].term).length === 0 || isEqual(mine[0].term, whole(0))) {
    const sides = termsOf(other);
    return (
      mine[0].sign === theirs[0].sign &&
      termsOf(one).every((side, at) => isEqual(side, sides[at] ?? side))
    );
  }
  const ratio = Math.sign(ratioOf(mine[0].term, theirs[0].term) ?? NaN);
  const [wanted, given] = [
    HOLDS[mine[0].sign],
    HOLDS[theirs[0].sign].map((sign) => sign * ratio + 0),
  ];
  return Number.isNaN(ratio) ? undefined : wanted.toSorted().join() === given.toSorted().join();
}

/** Whether two equations or inequalities, or lists of them, are true for just the same values. */
export function holdAlike(one: Statement, other: Statement): boolean {
  const isBare = ({ signs, brackets }: Clause): boolean => signs.length === 0 && !brackets;
  if ([...one.clauses, ...other.clauses].some(isBare)) return false;
  const isSame = [...one.clauses, ...other.clauses].some(({ brackets }) => brackets)
    ? undefined
    : isSameRelation(one, other);
  if (isSame !== undefined) return isSame;

  const letters = distinctLetters(...termsOf(one), ...termsOf(other));
  const budget = { steps: MOST_STEPS };
  let isEverTrue = false;
  for (const letter of letters.length > 0 ? letters.slice(0, MOST_LETTERS) : ["x"]) {
    for (const sample of letters.length > 1 ? HELD_AT : [0]) {
      const line = new NumberLine(letter, sampleFor(letters, sample), budget);
      const relations = [one, other].flatMap((each) => conditionOf(each, letter, false).flat());
      const turns = relations.map(({ term }) => line.turnsOf(term));
      if (turns.includes(undefined)) return false;
      const places = placesRound(turns.flatMap((some) => some ?? []));
      const [mine = [], theirs = []] = [one, other].map((statement) => {
        const truthsOf = (isEachEnough: boolean): boolean[] =>
          places.map((place) => line.holds(conditionOf(statement, letter, isEachEnough), place));
        // People write "x < 2 and x > 3" for either, since no number is both.
        return truthsOf(!truthsOf(false).includes(true));
      });
      if (mine.join() !== theirs.join()) return false;
      isEverTrue ||= mine.includes(true);
    }
  }
  return isEverTrue;
}

/** Whether a term with one letter is zero at some fraction with a small denominator. */
export function hasRationalRoot(term: Term, letter: string): boolean {
  const line = new NumberLine(letter, {}, { steps: MOST_STEPS });
  const isSimple = (root: number): boolean =>
    Array.from({ length: 24 }, (_, at) => root * (at + 1)).some(
      (multiple) => Math.abs(multiple - Math.round(multiple)) < 1e-6,
    );
  return (line.turnsOf(term) ?? []).some(
    (turn) => isSimple(turn) && line.holds([[{ term, sign: "=" }]], turn),
  );
}
