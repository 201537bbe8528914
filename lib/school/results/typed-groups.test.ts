import fc from "fast-check";
import { expect, test } from "vitest";
import { applyRuling, NO_RULINGS, typedKey } from "./rulings";
import { groupTyped } from "./typed-groups";

const answers = fc.array(
  fc.record({
    playerId: fc.constantFrom("a", "b", "c", "d"),
    typed: fc.constantFrom("Holland", "holland.", " HOLLAND", "Lima", "3.5", "35", "李"),
    isRight: fc.boolean(),
    close: fc.boolean(),
  }),
  { minLength: 1 },
);
const ruled = (typed) =>
  applyRuling(NO_RULINGS, { type: "rule", questionId: "q", typed, counts: true });

test("each answer is in one group, which counts a pupil once; close and common ones lead", () => {
  fc.assert(
    fc.property(answers, (given) => {
      const groups = groupTyped(NO_RULINGS, "q", given);
      const pairs = groups.flatMap(({ key, playerIds }) => playerIds.map((id) => id + key));
      const wanted = new Set(given.map(({ playerId, typed }) => playerId + typedKey(typed)));
      expect(pairs.sort()).toEqual([...wanted].sort());
      const weights = groups.map(({ close, playerIds }) => Number(close) * 10 + playerIds.length);
      expect(weights).toEqual(weights.toSorted((one, other) => other - one));
    }),
  );
});

test("a ruling marks its own group alone, and moves none", () => {
  fc.assert(
    fc.property(answers, (given) => {
      const { typed } = given[0];
      expect(groupTyped(ruled(typed), "q", given)).toEqual(
        groupTyped(NO_RULINGS, "q", given).map((group) =>
          group.key === typedKey(typed) ? { ...group, ruling: true } : group,
        ),
      );
    }),
  );
});

test("a ruling is still listed when nobody's answer is left for it", () => {
  expect(groupTyped(ruled("Holland"), "q", [])).toMatchObject([
    { typed: "holland", playerIds: [], ruling: true },
  ]);
  expect(groupTyped(ruled("Holland"), "other", [])).toEqual([]);
});
