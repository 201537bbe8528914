import { expect, test } from "vitest";
import { factsFrom, gridsOf, masteryOf, missedSums } from "./facts";
import { sumOf } from "./sums";

const sum = sumOf(7, "*", 8);
const right = { sum, tries: [56] };
const missed = { sum, tries: [54, 56] };

test("a fact is secure after two first tries running, until it is missed again", () => {
  const attempts = [missed, right, right, missed];
  const after = [0, 1, 2, 3, 4].map((count) => factsFrom(attempts.slice(0, count)));
  expect(after.map((facts) => masteryOf(facts, sum))).toEqual([
    "unmet",
    "missed",
    "learning",
    "secure",
    "missed",
  ]);
  expect(after.map(missedSums)).toEqual([[], [sum], [], [], [sum]]);
});

test("the grids hold every times-table fact and every sum of the first two levels", () => {
  const cells = gridsOf(factsFrom([right, right])).map(({ rows }) =>
    rows.flatMap((row) => row.cells).filter(Boolean),
  );
  expect(cells.map(({ length }) => length)).toEqual([132, 25, 10, 36, 15]);
  expect(cells.flat().filter((cell) => cell?.mastery === "secure")).toEqual([
    { answer: 56, mastery: "secure" },
  ]);
});
