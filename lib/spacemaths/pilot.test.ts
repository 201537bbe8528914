import { expect, test } from "vitest";
import type { Member } from "@/lib/family/household/member";
import { inStep, memberAs, nextPilot, pilotFor } from "./pilot";
import { levelForAge } from "./sums";

const jo: Member = { playerId: "jo", name: "Jo", portrait: "fox", age: 6, preferences: {} };

test("a player's age picks the level, and a grown-up counts as the oldest", () => {
  expect(pilotFor(jo, 5)).toMatchObject({ age: 6, level: levelForAge(6) });
  expect(pilotFor({ ...jo, age: 40 }, 1)).toMatchObject({ age: 16, level: 5 });
  expect(pilotFor({ ...jo, age: null }, 3).level).toBe(3);
});

test("a level chosen by hand outlasts a rename, but not a new age", () => {
  const stored = { ...pilotFor(jo, 1), level: 4 as const };
  const renamed = { ...jo, name: "Joanna" };
  expect(memberAs(stored, [renamed])).toBe(renamed);
  expect(inStep(stored, [renamed]).level).toBe(4);
  expect(inStep(stored, [{ ...jo, age: 7 }])).toMatchObject({ age: 7, level: levelForAge(7) });
});

test("nothing but the level is left of a forgotten pilot", () => {
  expect(inStep({ ...pilotFor(jo, 1), level: 4 }, [])).toEqual({ level: 4, name: "" });
});

test("an age tapped before the name is the newcomer's, and the last player's is not", () => {
  const last = pilotFor(jo, 1);
  const sam = { ...jo, playerId: "sam", name: "Sam", age: null };
  expect(nextPilot({ ...last, age: 4 }, "Sam", 4)).toMatchObject({ name: "Sam", age: 4 });
  expect(nextPilot({ ...last, age: 4 }, sam, 4)).toMatchObject({ playerId: "sam", age: 4 });
  expect(nextPilot(last, { ...sam, age: 9 }, 4).age).toBe(9);
  expect([nextPilot(last, "Sam").age, nextPilot(last, sam).age]).toEqual([undefined, undefined]);
});
