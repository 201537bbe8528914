import fc from "fast-check";
import { expect, test } from "vitest";
import { gradeOf } from "@/lib/play/marks/grade";
import { NO_RULINGS, withRuling } from "@/lib/play/marks/ruling";
import { wordingOf } from "@/lib/play/marks/script";
import { groupTyped } from "./typed-groups";

const typed = fc.constantFrom("Holland", "holland.", " HOLLAND", "Lima", "3.5", "35", "李");
const answers = fc.array(
  fc.record({
    playerId: fc.constantFrom("a", "b", "c", "d"),
    response: fc.tuple(typed, fc.boolean(), fc.boolean()).map(([text, isRight, close]) => ({
      typed: text,
      wording: wordingOf(text),
      judged: gradeOf(isRight, "any", close),
      grade: gradeOf(isRight, "any", close),
    })),
  }),
  { minLength: 1 },
);
const ruled = (wording) =>
  withRuling(NO_RULINGS, { covers: { questionId: "q", wording }, marks: 1 });

test("each answer is in one group, which counts a pupil once; close and common ones lead", () => {
  fc.assert(
    fc.property(answers, (given) => {
      const groups = groupTyped(NO_RULINGS, "q", given);
      const pairs = groups.flatMap(({ wording, playerIds }) => playerIds.map((id) => id + wording));
      const wanted = new Set(given.map(({ playerId, response }) => playerId + response.wording));
      expect(pairs.sort()).toEqual([...wanted].sort());
      const weights = groups.map(({ close, playerIds }) => Number(close) * 10 + playerIds.length);
      expect(weights).toEqual(weights.toSorted((one, other) => other - one));
    }),
  );
});

test("a ruling marks its own group alone, and moves none", () => {
  fc.assert(
    fc.property(answers, (given) => {
      const { wording } = given[0].response;
      expect(groupTyped(ruled(wording), "q", given)).toEqual(
        groupTyped(NO_RULINGS, "q", given).map((group) =>
          group.wording === wording ? { ...group, ruling: 1 } : group,
        ),
      );
    }),
  );
});

test("a ruling is still listed when nobody's answer is left for it", () => {
  expect(groupTyped(ruled("holland"), "q", [])).toMatchObject([
    { typed: "holland", playerIds: [], ruling: 1 },
  ]);
  expect(groupTyped(ruled("holland"), "other", [])).toEqual([]);
});
