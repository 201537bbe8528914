import { codesLeft, fits, HOLES, pegsFor } from "./code";
import type { Code, CodeSetup, Pegs, Row } from "./code";

/** The computer breaking a code that only the player knows. */
export type Breaking = { rows: Row[] } & (
  | { phase: "thinking" }
  | { phase: "asking"; guess: Code }
  | { phase: "broken"; code: Code }
  | { phase: "contradicted" }
  | { phase: "checked"; code: Code }
);

export interface Slip {
  /** Counts from 1. */
  number: number;
  given: Pegs;
  right: Pegs;
}

export function afterRows(setup: CodeSetup, rows: Row[]): Breaking {
  if (codesLeft(setup, rows).length === 0) return { phase: "contradicted", rows };
  const last = rows.at(-1);
  return last?.black === HOLES
    ? { phase: "broken", rows, code: last.guess }
    : { phase: "thinking", rows };
}

/** Takes the last pegs back, so that their guess is asked about again. */
export function beforeLastPegs(rows: Row[]): Breaking | undefined {
  const last = rows.at(-1);
  return last && { phase: "asking", rows: rows.slice(0, -1), guess: last.guess };
}

/** The rows whose pegs were not those that the code earns. */
export function slipsIn(rows: Row[], code: Code): Slip[] {
  return rows.flatMap((row, at) =>
    fits(code, row) ? [] : { number: at + 1, given: row, right: pegsFor(row.guess, code) },
  );
}

/** The rows up to the first slip, with its pegs corrected. Later guesses were based on the slip. */
export function mendedRows(rows: Row[], code: Code): Row[] {
  const upTo = slipsIn(rows, code)[0]?.number ?? rows.length;
  return rows.slice(0, upTo).map(({ guess }) => ({ guess, ...pegsFor(guess, code) }));
}
