import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "@/lib/common/random";
import { needsLetters, orderChoices } from "./choices";

const orders = (answer, ...wrong) =>
  new Set(
    Array.from({ length: 200 }, (_, seed) =>
      orderChoices({ answer, wrong }, seededRandom(seed)).join("|"),
    ),
  );

test("every choice is shown once", () => {
  const choice = fc.oneof(fc.string(), fc.constantFrom("A and B", "b, c", "None", "Both", "All"));
  fc.assert(
    fc.property(fc.uniqueArray(choice, { minLength: 2 }), fc.integer(), (all, seed) => {
      const [answer, ...wrong] = all;
      expect(orderChoices({ answer, wrong }, seededRandom(seed)).sort()).toEqual(all.toSorted());
    }),
  );
});

test("an answer is never the only choice", () => {
  expect(orders("Oslo", "Oslo")).toEqual(new Set([""]));
});

test("ordinary choices come in every order, even those that look special", () => {
  expect(orders("All the King's Men", "Vitamins A and B", "None but the Brave").size).toBe(6);
  expect(orders("A and B", "B and C", "A and C").size).toBe(6);
});

test.each([
  ["All of the above", "None of these."],
  ["Alle de ovennevnte", "Ingen av delene"],
  ["Both", "Neither"],
])("“%s” and “%s” close the list, whichever is right", (all, none) => {
  const expected = new Set([`x|y|${all}|${none}`, `y|x|${all}|${none}`]);
  expect(orders(none, "x", all, "y")).toEqual(expected);
  expect(orders("x", none, all, "y")).toEqual(expected);
});

test("the letters in a right answer keep their meaning", () => {
  expect(orders("Both A and C", "Red", "Dog", "Blue")).toEqual(
    new Set(["Red|Dog|Blue|Both A and C"]),
  );
});

test("a wrong answer that names letters follows the choices that it names", () => {
  expect(orders("x", "Både a og b", "y")).toEqual(new Set(["x|y|Både a og b", "y|x|Både a og b"]));
});

test("choices need letters only where one of them names others by letter", () => {
  expect(needsLetters(["Red", "Green", "Blue", "Both A and C"])).toBe(true);
  expect(needsLetters(["Red", "Green", "Vitamin A", "All of the above"])).toBe(false);
});
