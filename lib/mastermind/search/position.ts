import { codesLeft, pegsFor } from "@/lib/mastermind/code";
import type { Code, CodeSetup, Row } from "@/lib/mastermind/code";
import { outcomeFor, outcomeOf, pack, split, unpack } from "./packed";
import type { Packed } from "./packed";
import { keeping, SHUFFLES } from "./symmetry";
import type { Disguise } from "./symmetry";

/** What is known part-way through a round. */
export interface Position {
  setup: CodeSetup;
  /** The codes still possible, in counting order. Never empty. */
  codes: Packed[];
  /** Only the rows that ruled something out, since the others would hide symmetries. */
  rows: Row[];
}

export function opening(setup: CodeSetup): Position {
  return { setup, codes: codesLeft(setup, []).map(pack), rows: [] };
}

/** Returns the very same position when the row tells nothing new. */
export function afterRow(position: Position, row: Row): Position {
  const guess = pack(row.guess);
  const outcome = outcomeOf(row);
  const codes = position.codes.filter((code) => outcomeFor(guess, code) === outcome);
  if (codes.length === 0) throw new Error("No code fits these rows: their pegs contradict.");
  if (codes.length === position.codes.length) return position;
  return { setup: position.setup, codes, rows: [...position.rows, row] };
}

/** Every position that this guess can lead to, short of winning. */
export function positionsAfter(position: Position, guess: Code): Position[] {
  return [...split(pack(guess), position.codes).values()].map((codes) => ({
    setup: position.setup,
    codes,
    rows: [...position.rows, { guess, ...pegsFor(guess, unpack(codes[0] ?? 0)) }],
  }));
}

export function symmetriesOf({ rows }: Position): readonly Disguise[] {
  return rows.map(({ guess }) => guess).reduce(keeping, SHUFFLES);
}

/** The guesses that a way of playing takes from here, summed over all the possible codes. */
export function totalGuesses(position: Position, choose: (position: Position) => Code): number {
  return positionsAfter(position, choose(position)).reduce(
    (total, next) => total + totalGuesses(next, choose),
    position.codes.length,
  );
}
