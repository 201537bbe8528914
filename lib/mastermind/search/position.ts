import { codesLeft } from "@/lib/mastermind/code";
import type { CodeSetup, Row } from "@/lib/mastermind/code";
import { outcomeFor, outcomeOf, pack } from "./packed";
import type { Packed } from "./packed";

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
