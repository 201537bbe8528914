import fc from "fast-check";
import { expect, test } from "vitest";
import { newId } from "@/lib/server/ids";
import { spend, MOST_REMEMBERED, msToWait } from "./throttle";

const newBudget = (burst = 3) => ({ name: newId(), burst, refillMs: 1000 });

test("holds up only the spender, for as long as it says, even if the clock is set back", () => {
  const budget = newBudget();
  for (let n = 0; n < 3; n++) spend(budget, "a", 90_000);
  expect([90_400, 91_000].map((now) => msToWait(budget, "a", now))).toEqual([600, 0]);
  expect(msToWait(budget, "b", 90_000)).toBe(0);
  expect([0, 1000].map((now) => msToWait(budget, "a", now))).toEqual([1000, 0]);
});

test("never lets through more than the budget and its refills", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(700), { size: "medium" }), (gaps) => {
      const budget = newBudget();
      let [now, spent] = [0, 0];
      for (const gap of gaps) {
        now += gap;
        if (msToWait(budget, "a", now) > 0) continue;
        spend(budget, "a", now);
        spent++;
      }
      expect(spent).toBeLessThanOrEqual(3 + now / 1000);
      expect(spent).toBeGreaterThanOrEqual(Math.min(3, gaps.length));
    }),
  );
});

test("forgets the longest idle when it is full, and only in that budget", () => {
  const [flooded, other] = [newBudget(1), newBudget(1)];
  spend(other, "0", 0);
  for (let n = 0; n <= MOST_REMEMBERED; n++) spend(flooded, String(n), 0);
  expect(["0", "1"].map((spender) => msToWait(flooded, spender, 0))).toEqual([0, 1000]);
  expect(msToWait(other, "0", 0)).toBe(1000);
});
