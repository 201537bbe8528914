import type { CodeSetup } from "@/lib/mastermind/code";
import { FewestGuesses } from "./fewest-guesses";
import { unpack } from "./packed";
import { opening, positionsAfter, symmetriesOf } from "./position";
import type { Position } from "./position";
import { FEW_CODES, pathOf } from "./trees";
import type { Tree } from "./trees";

/** Searches a whole setup, and keeps the guesses that would be too slow to find during play. */
export function growTree(setup: CodeSetup, width: number): Tree {
  const search = new FewestGuesses(setup.colours, width);
  const branchesFrom = (position: Position): [string, string][] => {
    if (position.codes.length <= FEW_CODES) return [];
    const guess = unpack(search.bestGuess(position.codes, symmetriesOf(position)));
    return [
      [pathOf(position.rows), guess.join("")],
      ...positionsAfter(position, guess).flatMap(branchesFrom),
    ];
  };
  return Object.fromEntries(branchesFrom(opening(setup)).sort());
}
