import { expect, test } from "vitest";
import { namesAfter } from "./parts";

test.each([
  ["class", "en", [], ["class (part 2)", "class (part 3)"]],
  ["class (part 1)", "en", ["class (part 2)"], ["class (part 3)", "class (part 4)"]],
  ["7B (del 9)", "nb", ["7B (del 11)"], ["7B (del 10)", "7B (del 12)"]],
  ["7B (del 1)", "en", ["7B (del 2)"], ["7B (del 3)", "7B (del 4)"]],
  ["Tall (uke 3)", "nb", [], ["Tall (uke 3) (del 2)", "Tall (uke 3) (del 3)"]],
])("the series of %s goes on with the next free numbers", (name, locale, taken, names) => {
  expect(namesAfter(name, 2, locale, taken)).toEqual(names);
});

test("a name is shortened to make room for a longer number", () => {
  const [next] = namesAfter(`${"ø".repeat(71)} (part 9)`, 1, "en", []);
  expect(next).toBe(`${"ø".repeat(70)} (part 10)`);
});
