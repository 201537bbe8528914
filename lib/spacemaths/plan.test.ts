import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "@/lib/common/random";
import { writeSum } from "./notation";
import { ALL_LEVELS, dealMission } from "./plan";
import { planSchema } from "./schema";
import { dealSums, LEVELS, sumKey, sumOf } from "./sums";
import { dealTables, TABLES } from "./tables";

const anyLevel = fc.constantFrom(...ALL_LEVELS);

test("missed sums from any level or table never break a mission's rules", () => {
  fc.assert(
    fc.property(anyLevel, anyLevel, fc.integer(), (level, other, seed) => {
      const missed = [
        ...dealSums(other, 10, seed + 1),
        ...dealTables([10, 12], 24, seededRandom(seed)),
      ];
      const sums = dealMission({ kind: "mission", level }, missed, seed);
      const { ops, least, most } = LEVELS[level];
      const count = level === 1 ? 10 : 20;
      expect([sums.length, new Set(sums.map(sumKey)).size]).toEqual([count, count]);
      for (const kind of ops)
        expect(sums.filter(({ op }) => op === kind)).toHaveLength(count / ops.length);
      const numbers = sums.flatMap(({ left, right }) => [left, right]);
      expect(numbers.filter((number) => number < least || number > most)).toEqual([]);
    }),
  );
});

test("missed sums return, up to a quarter of the mission", () => {
  fc.assert(
    fc.property(anyLevel, fc.integer(), (level, seed) => {
      const missed = dealSums(level, 10, seed + 1);
      const sums = dealMission({ kind: "mission", level }, missed, seed);
      expect(sums).toEqual(expect.arrayContaining(missed.slice(0, level === 1 ? 2 : 5)));
    }),
  );
});

test("practice keeps to its kind of sum or its tables", () => {
  const missed = [sumOf(12, "+", 13), sumOf(7, "*", 8), sumOf(40, "/", 10), sumOf(20, "*", 8)];
  const divisions = dealMission({ kind: "practice", level: 3, op: "/", timed: false }, missed, 1);
  expect(new Set(divisions.map(({ op }) => op))).toEqual(new Set("/"));
  const facts = dealMission(
    { kind: "tables", level: 3, tables: [2, 5, 8], timed: false },
    missed,
    1,
  );
  expect(facts).toContainEqual(missed[1]);
  expect(facts.filter(({ left, right }) => left > 12 || ![2, 5, 8].includes(right))).toEqual([]);
});

test("a table repeats no fact until all have come, and none twice running", () => {
  fc.assert(
    fc.property(fc.constantFrom(...TABLES), fc.integer(), (table, seed) => {
      const keys = dealTables([table], 40, seededRandom(seed)).map(sumKey);
      expect(new Set(keys.slice(0, 12)).size).toBe(12);
      expect(keys.filter((key, at) => key === keys[at - 1])).toEqual([]);
    }),
  );
});

test("refuses a kind of sum that the level lacks, and tables that do not exist", () => {
  const plans = [
    { kind: "practice", op: "*" },
    { kind: "tables", tables: [] },
    { kind: "tables", tables: [13] },
  ];
  for (const plan of plans)
    expect(planSchema.safeParse({ ...plan, level: 1, timed: false }).success).toBe(false);
  expect(() => dealTables([], 5, seededRandom(1))).toThrow("from 2 to 12");
});

test("each language has its own signs", () => {
  const sums = [sumOf(3, "*", 4), sumOf(6, "/", 2), sumOf(5, "-", 1)];
  expect(sums.map((sum) => writeSum(sum, "en"))).toEqual(["3 × 4", "6 ÷ 2", "5 − 1"]);
  expect(sums.map((sum) => writeSum(sum, "nb"))).toEqual(["3 · 4", "6 : 2", "5 − 1"]);
});
