import fc from "fast-check";
import { expect, test } from "vitest";
import { placingOf, withItemAt, withoutItem } from "./placing";

test("an item that is dealt twice is used once for each place that it fills", () => {
  const items = ["the", "cat", "the"];
  expect(placingOf(items, ["the", "", "the"])).toEqual([0, undefined, 2]);
  expect(placingOf(items, ["the"], [2])).toEqual([2, undefined, undefined]);
  expect(placingOf(items, ["cat", "cat", "dog"], [2])).toEqual([1, undefined, undefined]);
});

test("a moved item shifts only those in its way", () => {
  expect(withItemAt([0, 1, 2, 3], 3, 1)).toEqual([0, 3, 1, 2]);
  expect(withItemAt([0, 1, undefined], 0, 1)).toEqual([1, 0, undefined]);
  expect(withItemAt([0, undefined, 1, undefined], 2, 0)).toEqual([2, 0, 1, undefined]);
});

test("no run of moves loses or doubles an item, and the texts give the same placing back", () => {
  const items = ["a", "b", "a", "c", "d"];
  const moves = fc.array(fc.tuple(fc.nat(4), fc.option(fc.nat(4))));
  fc.assert(
    fc.property(moves, (made) => {
      let placing = placingOf(items, []);
      const placed = new Set<number>();
      for (const [item, place] of made) {
        placing = place === null ? withoutItem(placing, item) : withItemAt(placing, item, place);
        placed[place === null ? "delete" : "add"](item);
        expect(placing.indexOf(item)).toBe(place ?? -1);
      }
      expect(placing.filter((item) => item !== undefined).sort()).toEqual([...placed].sort());
      const given = placing.map((item) => items[item ?? -1] ?? "");
      expect(placingOf(items, given, placing)).toEqual(placing);
    }),
  );
});
