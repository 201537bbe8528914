import { writeFileSync } from "node:fs";
import type { CodeSetup } from "@/lib/mastermind/code";
import { growTree } from "@/lib/mastermind/search/grow-tree";
import { treeName } from "@/lib/mastermind/search/trees";
import type { Tree } from "@/lib/mastermind/search/trees";

/** The guesses tried in each position, from four colours up. Trying them all proves the optimum. */
const WIDTHS = {
  withDuplicates: [Infinity, Infinity, Infinity, 16, 4, 3, 2],
  without: [Infinity, Infinity, Infinity, Infinity, 4, 3, 2],
};

function grow(setup: CodeSetup, width: number): [string, Tree] {
  const start = performance.now();
  const tree = growTree(setup, width);
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  console.log(`${treeName(setup)}: ${Object.keys(tree).length} guesses kept, in ${seconds} s`);
  return [treeName(setup), tree];
}

const trees = Object.fromEntries([
  ...WIDTHS.withDuplicates.map((width, at) => grow({ colours: 4 + at, duplicates: true }, width)),
  ...WIDTHS.without.map((width, at) => grow({ colours: 4 + at, duplicates: false }, width)),
]);
// This runs from its bundle in dist/trees.
writeFileSync(
  new URL("../../lib/mastermind/search/trees.json", import.meta.url),
  `${JSON.stringify(trees, null, 2)}\n`,
);
