import type { Code, CodeSetup, Row } from "./code";
import { mostPromising } from "./search/candidates";
import { FewestGuesses } from "./search/fewest-guesses";
import { unpack } from "./search/packed";
import { afterRow, opening, symmetriesOf } from "./search/position";
import type { Position } from "./search/position";
import { distinctGuesses } from "./search/symmetry";
import { FEW_CODES, storedGuess } from "./search/trees";

export function guessAt(position: Position): Code {
  const { setup, codes } = position;
  const symmetries = symmetriesOf(position);
  if (codes.length <= FEW_CODES)
    return unpack(new FewestGuesses(setup.colours).bestGuess(codes, symmetries));
  return (
    storedGuess(position) ??
    unpack(mostPromising(distinctGuesses(setup.colours, codes, symmetries), codes))
  );
}

/** What to guess after these rows, or the code once they show it. Throws if no code fits them. */
export function nextGuess(setup: CodeSetup, history: readonly Row[]): Code {
  return guessAt(history.reduce(afterRow, opening(setup)));
}
