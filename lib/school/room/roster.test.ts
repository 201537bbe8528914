import { expect, test } from "vitest";
import { inOrder, shownMsLeft } from "./roster";

test("a pupil's clock gives no extra time away until allowances are shown", () => {
  const [own, classClock] = [{ msLeft: 150_000, extraTime: true }, { msLeft: 90_000 }];
  expect(shownMsLeft(own, classClock, false)).toBe(90_000);
  expect(shownMsLeft(own, classClock, true)).toBe(150_000);
  expect(shownMsLeft({ ...own, extraTime: false }, classClock, false)).toBe(150_000);
});

test("pupils who join after a sorting come last, in the order that they joined", () => {
  const lines = ["sam", "jo", "bo", "ada"].map((playerId) => ({ playerId }));
  const sorted = inOrder(lines, ["jo", "sam"]);
  expect(sorted.map(({ playerId }) => playerId)).toEqual(["jo", "sam", "bo", "ada"]);
});
