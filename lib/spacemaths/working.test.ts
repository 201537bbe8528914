import fc from "fast-check";
import { expect, test } from "vitest";
import { dealSums, sumKey, sumOf } from "./sums";
import { workingOf } from "./working";

test("a long multiplication is split into tens and ones", () => {
  expect(workingOf(sumOf(47, "*", 38)).map(sumKey)).toEqual(["47*30", "47*8", "1410+376"]);
});

test("the working ends at the answer, by whole numbers that are never negative", () => {
  fc.assert(
    fc.property(fc.constantFrom(3, 4, 5), fc.integer(), (level, seed) => {
      for (const sum of dealSums(level, 20, seed)) {
        const steps = workingOf(sum);
        expect(steps.at(-1)?.answer).toBe(sum.answer);
        expect(steps.length).toBeGreaterThan(1);
        expect(steps.every(({ answer }) => Number.isInteger(answer) && answer >= 0)).toBe(true);
      }
    }),
  );
});
