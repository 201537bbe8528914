import type { Code, CodeSetup, Row } from "./code";
import { mostParts } from "./search/most-parts";
import { unpack } from "./search/packed";
import { afterRow, opening } from "./search/position";
import type { Position } from "./search/position";
import { distinctGuesses, keeping, SHUFFLES } from "./search/symmetry";

export function guessAt({ setup, codes, rows }: Position): Code {
  const symmetries = rows.map(({ guess }) => guess).reduce(keeping, SHUFFLES);
  return unpack(mostParts(distinctGuesses(setup.colours, codes, symmetries), codes));
}

/** What to guess after these rows, or the code once they show it. Throws if no code fits them. */
export function nextGuess(setup: CodeSetup, history: readonly Row[]): Code {
  return guessAt(history.reduce(afterRow, opening(setup)));
}
