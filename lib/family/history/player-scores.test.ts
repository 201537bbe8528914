import fc from "fast-check";
import { expect, test } from "vitest";
import { byMerit } from "@/lib/mastermind/results";
import { playerScoresOf } from "./player-scores";

const brokenCode = fc.record({
  game: fc.constant("mastermind"),
  ending: fc.constant("won"),
  coached: fc.constant(false),
  attempts: fc.integer({ min: 1, max: 99 }),
  ms: fc.nat(),
});
const meritOf = (summary, isCodeKnown) => playerScoresOf(summary, "jo", isCodeKnown)[0].merit;

test("MasterMind rounds are ranked as the game itself ranks them", () => {
  fc.assert(
    fc.property(brokenCode, brokenCode, (one, other) => {
      expect(meritOf(one) > meritOf(other)).toBe(byMerit(one, other) < 0);
      expect(meritOf(one, true)).toBeNull();
    }),
  );
});

test("the best mission has the most right answers, and then the highest level", () => {
  const mission = (score, level) => meritOf({ game: "spacemaths", score, plan: { level } });
  expect(mission(19, 2)).toBeGreaterThan(mission(18, 5));
  expect(mission(19, 3)).toBeGreaterThan(mission(19, 2));
  expect(mission(0, 5)).toBeNull();
});
