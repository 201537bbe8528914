import fc from "fast-check";
import { expect, test } from "vitest";
import { fateOf, graspOf } from "./missed";

const on = (day, hour = 12, minute = 0) => new Date(2026, 2, day, hour, minute).getTime();
const right = (...when) => ({ wasRight: true, at: on(...when) });
const miss = (...when) => ({ wasRight: false, at: on(...when) });
const anyTries = fc.array(
  fc.record({ wasRight: fc.boolean(), at: fc.integer({ min: on(1), max: on(6) }) }),
);

test.each([
  ["never missed", [right(1)], "known"],
  ["just missed", [miss(3)], "due"],
  ["right today", [miss(1), right(3)], "resting"],
  ["right twice today", [miss(1), right(3, 9), right(3, 10)], "resting"],
  ["right only yesterday", [miss(1), right(2)], "due"],
  ["right on two days", [miss(1), right(2), right(3)], "learned"],
  ["right on the day of the miss and on another", [miss(1, 9), right(1), right(3)], "learned"],
  ["right on either side of midnight", [miss(1), right(2, 23, 59), right(3, 0, 1)], "learned"],
  ["right on two days, with a miss between", [right(1), miss(2), right(3)], "resting"],
])("a question that was %s", (_history, tries, grasp) => {
  expect(graspOf(tries, on(3, 20))).toBe(grasp);
});

test("a miss brings a question back, whatever went before", () => {
  fc.assert(fc.property(anyTries, (tries) => graspOf([...tries, miss(7)], on(7)) === "due"));
});

test("no number of right answers in one day is enough, and one on the next day is", () => {
  const hours = fc.array(fc.integer({ min: 0, max: 23 }), { minLength: 1 });
  fc.assert(
    fc.property(anyTries, hours, (before, hours) => {
      const tries = [...before, miss(7), ...hours.map((hour) => right(8, hour))];
      expect(graspOf(tries, on(8, 23))).toBe("resting");
      expect(graspOf(tries, on(9, 0))).toBe("due");
      expect(graspOf([...tries, right(9, 0)], on(30))).toBe("learned");
    }),
  );
});

test("the order in which tries are listed does not matter", () => {
  fc.assert(
    fc.property(anyTries, (tries) => graspOf(tries, on(6)) === graspOf(tries.toReversed(), on(6))),
  );
});

test("each try has its own fate, which later tries do not change", () => {
  const tries = [right(1), miss(2), right(3, 9), right(3), right(4), right(5), miss(6)];
  expect(tries.map((made) => fateOf(made, tries))).toEqual([
    "right",
    "missed",
    "onceMore",
    "onceMore",
    "learned",
    "right",
    "missed",
  ]);
});
