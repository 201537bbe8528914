import fc from "fast-check";
import { expect, test } from "vitest";
import { itemsIn, pairsIn } from "./pasted-list";

const words = fc.stringMatching(/^[a-z]{2,6}( [a-z]{2,6})?$/);
const marker = fc.constantFrom<(at: number) => string>(
  () => "",
  () => "• ",
  () => "- ",
  () => "\uf0b7\t",
  (at) => `${at + 1}. `,
  (at) => `${at + 4})\t`,
  (at) => `(${"abcdefgh"[at]}) `,
);
const lineEnd = fc.constantFrom("\n", "\r\n", "\n\n");

test("a list comes out as its items, however it is marked", () => {
  const items = fc.array(words, { minLength: 2, maxLength: 8 });
  fc.assert(
    fc.property(items, marker, lineEnd, (list, markerAt, end) => {
      expect(itemsIn(list.map((item, at) => markerAt(at) + item + end).join(""))).toEqual(list);
    }),
  );
});

test("two columns come out as pairs, whatever stands between them", () => {
  const pairs = fc.array(fc.record({ prompt: words, answer: words }), {
    minLength: 2,
    maxLength: 8,
  });
  const between = fc.constantFrom("\t", " - ", " – ", "=", " = ", " → ", " -> ");
  fc.assert(
    fc.property(pairs, marker, between, (list, markerAt, sign) => {
      const lines = list.map(({ prompt, answer }, at) => markerAt(at) + prompt + sign + answer);
      expect(pairsIn(lines.join("\n"))).toEqual(list);
    }),
  );
});

test.each([[["E. coli", "S. aureus"]], [["17. mai", "1. mai"]], [["-5", "- 3 + x", "2.5"]]])(
  "what only looks like a marker stays: %j",
  (items) => {
    expect(itemsIn(items.join("\n"))).toEqual(items);
  },
);

test("a sign inside a column does not divide it, and one line of maths is no pair", () => {
  expect(pairsIn("x - 1 = 2\tx = 3\n2x = 8\tx = 4")?.[0]).toEqual({
    prompt: "x - 1 = 2",
    answer: "x = 3",
  });
  expect(pairsIn("x = 2")).toBeUndefined();
  expect(pairsIn("cat\ndog")).toBeUndefined();
});
