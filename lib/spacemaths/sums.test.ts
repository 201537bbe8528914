import fc from "fast-check";
import { expect, test } from "vitest";
import { dealSums, levelForAge, sumKey } from "./sums";
import type { Level } from "./sums";

const TABLE = [
  [1, "+-", 1, 5],
  [2, "+-", 5, 10],
  [3, "+-*/", 10, 50],
  [4, "+-*/", 10, 100],
  [5, "+-*/", 10, 1000],
] as const;

test("the level changes at 5, 9, 13 and 16", () => {
  const ages = [0, 4, 4.9, 5, 8, 9, 12, 13, 15, 16, 99];
  expect(ages.map(levelForAge)).toEqual([1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5]);
});

test.each(TABLE)(
  "level %i has %s equally often, with numbers from %i to %i",
  (level, ops, least, most) => {
    fc.assert(
      fc.property(fc.integer(), fc.integer({ min: 0, max: 20 }), (seed, count) => {
        const sums = dealSums(level, count, seed);
        expect(sums).toEqual(dealSums(level, count, seed));
        expect(new Set(sums.map(sumKey)).size).toBe(count);
        const counts = [...ops].map((kind) => sums.filter(({ op }) => op === kind).length);
        expect(counts.reduce((total, one) => total + one)).toBe(count);
        expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1);
        for (const { left, op, right, answer } of sums) {
          expect(Math.min(left, right) >= least && Math.max(left, right) <= most).toBe(true);
          if (op === "+") expect(answer - right).toBe(left);
          if (op === "*") expect(answer / right).toBe(left);
          if (op === "-") expect([answer + right, answer > 0]).toEqual([left, true]);
          if (op === "/")
            expect([answer * right, Number.isInteger(answer), answer > 1]).toEqual([
              left,
              true,
              true,
            ]);
        }
      }),
      { numRuns: 200 },
    );
  },
);

test.each([
  [1, "-", 10],
  [3, "/", 27],
] as const)("level %i repeats no %s until all %i have come", (level, kind, all) => {
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const keys = dealSums(level, 200, seed)
        .filter(({ op }) => op === kind)
        .map(sumKey);
      expect([new Set(keys.slice(0, all)).size, new Set(keys).size]).toEqual([all, all]);
    }),
    { numRuns: 30 },
  );
});

test("names a level or a count that makes no sense", () => {
  expect(() => dealSums(6 as Level, 1, 1)).toThrow("no level 6");
  expect(() => dealSums(1, -1, 1)).toThrow("Cannot deal -1");
});
