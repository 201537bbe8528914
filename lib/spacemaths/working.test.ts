import fc from "fast-check";
import { expect, test } from "vitest";
import { dealSums, sumKey, sumOf } from "./sums";
import { workingOf } from "./working";

test("a long multiplication is split into tens and ones", () => {
  expect(workingOf(sumOf(47, "*", 38)).map(sumKey)).toEqual(["47*30", "47*8", "1410+376"]);
});

test("a division is done in chunks, or by counting up to it", () => {
  expect(workingOf(sumOf(864, "/", 12)).map(sumKey)).toEqual(["840/12", "24/12", "70+2"]);
  expect(workingOf(sumOf(48, "/", 12)).map(sumKey)).toEqual(["2*12", "3*12", "4*12", "48/12"]);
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
