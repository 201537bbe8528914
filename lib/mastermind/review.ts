import type { Code, CodeSetup, Row } from "./code";
import { FewestGuesses } from "./search/fewest-guesses";
import { countParts, pack, partSizes, WIN } from "./search/packed";
import { afterRow, opening, symmetriesOf } from "./search/position";
import type { Position } from "./search/position";
import { FEW_CODES } from "./search/trees";
import { guessAt } from "./solver";

/** How one guess of a finished round compares with the solver's. */
export interface GuessReview {
  /** The codes that were possible before it, and after its pegs. A winning guess leaves 0. */
  before: number;
  after: number;
  /** How many it would leave on average, over all the codes that were possible. */
  expected: number;
  /** What the solver would have guessed, and the same average for that. */
  best: Code;
  bestExpected: number;
  /** A `wasted` guess could not have ruled out any code. */
  skill: "best" | "good" | "weak" | "wasted";
  /** How the pegs compare with what the guess could expect. `certain` had only one outcome. */
  luck: "lucky" | "usual" | "unlucky" | "certain";
}

/** A good guess leaves at most this many times what the solver's does. */
const GOOD = 1.25;
/** With few codes left, a guess that leaves only this many more than the solver's is still good. */
const SMALL_SLIP = 0.5;
/** Pegs are lucky or unlucky if a result so good, or so bad, comes one time in three or less. */
const RARE = 3;

/** How many codes the guess would leave, for each code that is possible. */
function leftByCode(guess: Code, { codes }: Position): number[] {
  return [...partSizes(pack(guess), codes)].flatMap((size, outcome) =>
    Array<number>(size).fill(outcome === WIN ? 0 : size),
  );
}

function mean(numbers: number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
}

/** Whether a guess ends the round as soon as the solver's, where that is quick to work out. */
function isAsQuick(guess: Code, best: Code, position: Position, search: FewestGuesses): boolean {
  const { codes } = position;
  if (codes.length > FEW_CODES) return false;
  const symmetries = symmetriesOf(position);
  const fewest = search.totalAfter(pack(best), codes, symmetries);
  return search.totalAfter(pack(guess), codes, symmetries, fewest + 1) <= fewest;
}

function skillOf(
  guess: Code,
  best: Code,
  position: Position,
  search: FewestGuesses,
): GuessReview["skill"] {
  const expected = mean(leftByCode(guess, position));
  const bestExpected = mean(leftByCode(best, position));
  if (expected === position.codes.length) return "wasted";
  if (expected <= bestExpected || isAsQuick(guess, best, position, search)) return "best";
  return expected <= Math.max(bestExpected * GOOD, bestExpected + SMALL_SLIP) ? "good" : "weak";
}

function luckOf(after: number, possible: number[]): GuessReview["luck"] {
  const isRare = (cases: number[]): boolean => cases.length * RARE <= possible.length;
  const expected = mean(possible);
  if (after < expected && isRare(possible.filter((left) => left <= after))) return "lucky";
  if (after > expected && isRare(possible.filter((left) => left >= after))) return "unlucky";
  return "usual";
}

/** One review a row. Throws if no code fits the rows. */
export function reviewRound(setup: CodeSetup, rows: readonly Row[]): GuessReview[] {
  const search = new FewestGuesses(setup.colours);
  let position = opening(setup);
  let best: Code | undefined;
  return rows.map((row) => {
    best ??= guessAt(position);
    const next = afterRow(position, row);
    const after = row.black === row.guess.length ? 0 : next.codes.length;
    const possible = leftByCode(row.guess, position);
    const isCertain = countParts(partSizes(pack(row.guess), position.codes)) === 1;
    const review: GuessReview = {
      before: position.codes.length,
      after,
      expected: mean(possible),
      best: [...best],
      bestExpected: mean(leftByCode(best, position)),
      skill: skillOf(row.guess, best, position, search),
      luck: isCertain ? "certain" : luckOf(after, possible),
    };
    if (next !== position) best = undefined;
    position = next;
    return review;
  });
}
