import fc from "fast-check";
import { expect, test } from "vitest";
import { countCharacters, countRoughly, foldText, isLongerThan, tidyLine } from "./text";

test.each([
  ["plain", 5],
  ["e\u0301", 1],
  ["🇳🇴", 1],
  ["👩‍👩‍👧‍👦!", 2],
  ["李明", 2],
])("counts %s as %i characters", (text, count) => {
  expect(countCharacters(text)).toBe(count);
});

test("a limit counts characters, but not endless marks on one of them", () => {
  expect(isLongerThan("e\u0301".repeat(154), 154)).toBe(false);
  expect(isLongerThan("e".repeat(155), 154)).toBe(true);
  expect(isLongerThan("e" + "\u0301".repeat(5000), 154)).toBe(true);
});

test("folding ignores case, spacing, curly quotes and Unicode form, and keeps accents", () => {
  expect(foldText("  O’Keeffe\u00a0 BOGOTA\u0301 ")).toBe("o'keeffe bogotá");
});

test("tidying a tidy line changes nothing", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), (text) => {
      expect(tidyLine(tidyLine(text))).toBe(tidyLine(text));
    }),
  );
});

test("a browser without a segmenter counts accents, flags and joined emoji as the server does", () => {
  const signs = [
    "a",
    "\n",
    "e\u0301",
    "🇳🇴",
    "👍🏽",
    "👨‍👩‍👧‍👦",
    "❤️",
    "1️⃣",
    "한".normalize("NFD"),
    "字",
    "กี่",
  ];
  for (const one of signs) {
    for (const other of signs) {
      expect([countRoughly(one + other), countCharacters(one + other)]).toEqual([2, 2]);
    }
  }
});
