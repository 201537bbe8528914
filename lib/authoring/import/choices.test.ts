import { expect, test } from "vitest";
import { chosenOf, toAsk, withChosen } from "./choices";

const column = (sheet, role) => ({ tables: { [sheet]: { roles: ["text", "answer", role] } } });
const between = (...all) => ({ alternatives: all.map((choose) => ({ choose })) });
const third = between(column(1, "wrong"), column(1, "keywords"));

test("choosing a reading keeps every other choice, and can be changed", () => {
  const before = { swap: true, tables: { 0: { roles: ["answer"] }, 1: { hasHeader: false } } };
  expect(chosenOf(third, before)).toBe(-1);
  const after = withChosen(withChosen(before, column(1, "wrong")), column(1, "keywords"));
  expect(chosenOf(third, after)).toBe(1);
  expect(after).toMatchObject(before);
});

test("an answered question stays as it was asked, whatever the reader asks afterwards", () => {
  const turned = between(column(1, "keywords"), column(1, "wrong"));
  for (const now of [[], [turned]]) {
    expect(toAsk([third], now, column(1, "keywords"))).toEqual([third]);
  }
});

test("nothing is asked about a sheet that is left out, or that no longer needs it", () => {
  expect(toAsk([], [third], {})).toEqual([third]);
  expect(toAsk([], [third], { leftOutQuizzes: [1] })).toEqual([]);
  expect(toAsk([third], [], {})).toEqual([]);
});
