import type { Code, CodeSetup, Row } from "@/lib/mastermind/code";
import type { Position } from "./position";
import { disguised, SHUFFLES, turning } from "./symmetry";
import stored from "./trees.json" with { type: "json" };

/** With this many codes or fewer an exact search is quick, so the trees stop there. */
export const FEW_CODES = 30;

/** The guess, as digits, for each path of pegs. */
export type Tree = Record<string, string>;

const TREES: Record<string, Tree> = stored;

export function treeName({ colours, duplicates }: CodeSetup): string {
  return `${colours} colours ${duplicates ? "with" : "without"} duplicates`;
}

/** The key in a tree for these rows' pegs: "/10/02" is one black, and then two white. */
export function pathOf(rows: readonly Row[]): string {
  return `/${rows.map(({ black, white }) => `${black}${white}`).join("/")}`;
}

/** The stored tree's next guess, if the rows follow the tree up to a `Disguise`. */
export function storedGuess({ setup, rows }: Position): Code | undefined {
  const guessAfter = (count: number): Code | undefined =>
    TREES[treeName(setup)]?.[pathOf(rows.slice(0, count))]?.split("").map(Number);
  const [disguise] = rows.reduce((disguises, row, at) => {
    const own = guessAfter(at);
    return own ? turning(disguises, own, row.guess) : [];
  }, SHUFFLES);
  const guess = guessAfter(rows.length);
  return guess && disguise && disguised(guess, disguise);
}
