import { expect, test } from "vitest";
import { factsFrom, gridsOf, listsOf, masteryOf, missedSums } from "./facts";
import { dealSums, sumOf } from "./sums";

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

test.each([1, 2, 3, 4, 5] as const)("every sum of a mission at level %i is shown", (level) => {
  const facts = factsFrom(dealSums(level, 20, 1).map((one) => ({ sum: one, tries: [one.answer] })));
  const inGrids = gridsOf(facts)
    .flatMap(({ rows }) => rows.flatMap((row) => row.cells))
    .filter((cell) => cell && cell.mastery !== "unmet");
  const inLists = listsOf(facts).flatMap(({ listed }) => listed);
  // 5 + 5 stands in the grids of two levels.
  expect(inGrids.length + inLists.length).toBe(facts.size + Number(facts.has("5+5")));
});

test("a long list of bigger sums counts them all, and shows those to practise first", () => {
  const attempts = Array.from({ length: 30 }, (_, at) => ({
    sum: sumOf(20 + at, "+", 20),
    tries: at === 0 ? [0, 40] : [40 + at],
  }));
  const [list, ...others] = listsOf(factsFrom(attempts));
  expect([list.met, list.right, list.listed.length, others]).toEqual([30, 29, 20, []]);
  expect(list.listed.slice(0, 2)).toEqual([
    { sum: attempts[0].sum, mastery: "missed" },
    { sum: attempts[29].sum, mastery: "learning" },
  ]);
  expect(gridsOf(factsFrom(attempts)).map(({ op }) => op)).toEqual(["*"]);
});
