import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom, shuffled } from "./random";

test("a shuffle keeps every item, and repeats for the same seed", () => {
  fc.assert(
    fc.property(fc.array(fc.integer()), fc.integer(), (items, seed) => {
      const once = shuffled(items, seededRandom(seed));
      expect(once.toSorted()).toEqual(items.toSorted());
      expect(shuffled(items, seededRandom(seed))).toEqual(once);
    }),
  );
});

test("every order comes about equally often, even from seeds next to each other", () => {
  const counts = new Map<string, number>();
  for (let seed = 0; seed < 6000; seed++) {
    const order = shuffled(["a", "b", "c"], seededRandom(seed)).join("");
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(6);
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(120);
});
