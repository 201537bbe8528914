import fc from "fast-check";
import { expect, test } from "vitest";
import { codesLeft, pegsFor } from "./code";
import { reviewRound } from "./review";
import { nextGuess } from "./solver";

const SIX = { colours: 6, duplicates: true };
const digits = (text: string) => [...text].map(Number);
const review = (code: string, ...guesses: string[]) =>
  reviewRound(
    SIX,
    guesses.map(digits).map((guess) => ({ guess, ...pegsFor(guess, digits(code)) })),
  );

test("counts the codes before and after, and what the guess leaves on average", () => {
  const [first] = review("2345", "0011");
  expect(first).toMatchObject({ before: 1296, after: 256, best: nextGuess(SIX, []) });
  expect(first.expected).toBeCloseTo(204.5, 1);
  expect(first.bestExpected).toBeCloseTo(185.3, 1);
});

test.each([
  ["5354", "best"],
  ["0123", "good"],
  ["0011", "good"],
  ["0001", "weak"],
  ["0000", "weak"],
])("the opening %s is %s", (guess, skill) => {
  expect(review("2345", guess)[0].skill).toBe(skill);
});

test("a guess that can tell nothing new is wasted, and has no luck in it", () => {
  expect(review("2345", "0011", "0011", "1100").slice(1)).toMatchObject(
    Array(2).fill({ before: 256, after: 256, skill: "wasted", luck: "certain" }),
  );
});

test("a win is lucky out of many codes, and certain out of one", () => {
  expect(review("2345", "2345")).toMatchObject([{ after: 0, luck: "lucky" }]);
  expect(review("0000", "0001", "0010", "1111", "2345", "0000").at(-1)).toMatchObject({
    before: 1,
    after: 0,
    skill: "best",
    luck: "certain",
  });
});

test("the worst pegs are unlucky only when they are also uncommon", () => {
  expect(review("3341", "0012")[0]).toMatchObject({ after: 276, luck: "unlucky" });
  expect(review("2345", "0000")[0]).toMatchObject({ after: 625, luck: "usual" });
});

test("never marks down the solver's guess, or one that leaves no more than it does", () => {
  const anyCode = fc.array(fc.nat(5), { minLength: 4, maxLength: 4 });
  const turns = fc.array(fc.option(anyCode, { freq: 3 }), { maxLength: 8 });
  fc.assert(
    fc.property(anyCode, turns, (code, own) => {
      const rows = [];
      for (const turn of own) {
        const guess = turn ?? nextGuess(SIX, rows);
        rows.push({ guess, ...pegsFor(guess, code) });
      }
      reviewRound(SIX, rows).forEach(({ before, best, expected, bestExpected, skill }, at) => {
        expect(before).toBe(codesLeft(SIX, rows.slice(0, at)).length);
        expect(best).toEqual(nextGuess(SIX, rows.slice(0, at)));
        expect(skill === "best" || (own[at] !== null && expected > bestExpected)).toBe(true);
      });
    }),
    { numRuns: 40 },
  );
});
