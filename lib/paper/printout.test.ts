import fc from "fast-check";
import { expect, test } from "vitest";
import { BLANK_QUESTION } from "@/lib/quiz/quiz";
import { printChoicesOf, printedChoices } from "./printout";

test("an address that makes no sense still prints something", () => {
  expect(printChoicesOf({ sheet: "x", from: "many" }, 10)).toEqual({ sheet: "answers", from: 1 });
  expect(printChoicesOf({ sheet: "questions", from: "99" }, 10)).toEqual({
    sheet: "questions",
    from: 10,
  });
});

test("the order of the choices is the same whichever of them is right", () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.string({ unit: "binary" }), { minLength: 2 }), (all) => {
      const asked = ([answer, ...wrong]) =>
        printedChoices({ ...BLANK_QUESTION, showChoices: true, answer, wrong });
      expect(asked(all)).toHaveLength(all.length);
      expect(asked(all)).toEqual(asked(all.toReversed()));
    }),
  );
});

test("an answer is never printed as the only choice", () => {
  expect(printedChoices({ ...BLANK_QUESTION, showChoices: true, answer: "Oslo" })).toEqual([]);
});
