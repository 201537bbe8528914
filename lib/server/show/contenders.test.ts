import { expect, test } from "vitest";
import { usualHelps } from "@/lib/family/household/member";
import { householdOf } from "@/lib/server/play/devices";
import { scratchDatabase } from "@/testing/database";
import { regularsOf, seatContender } from "./contenders";

const YEAR = 366 * 24 * 60 * 60 * 1000;

function scene() {
  const db = scratchDatabase();
  const householdId = householdOf(db, "device", 0);
  const bo = { name: "Bo", occupation: "Pirate", quizId: "films" };
  return {
    seat: (choices, now = 0) => seatContender(db, householdId, { ...bo, ...choices }, now),
    regulars: (now = 0) => regularsOf(db, householdId, now),
  };
}

test("what was chosen is remembered for the player, and no age goes into the game", () => {
  const { seat, regulars } = scene();
  expect(seat({ age: 6, helps: [], language: "nb" })).not.toHaveProperty("age");
  expect(regulars()).toMatchObject([
    { age: 6, preferences: { occupation: "Pirate", quizId: "films", helps: [], language: "nb" } },
  ]);
  seat({ age: null, helps: [], language: null });
  expect(regulars()[0].age).toBeNull();
  expect(regulars()[0].preferences).toEqual({ occupation: "Pirate", quizId: "films" });
});

test("a child who plays often still grows older, and out of the helps that the age suggested", () => {
  const { seat, regulars } = scene();
  const choices = { age: 7, helps: usualHelps({ age: 7, preferences: {} }) };
  seat(choices);
  seat(choices, YEAR / 2);
  expect(regulars(YEAR)[0].age).toBe(8);
  expect(usualHelps(regulars(YEAR)[0])).not.toContain("choices");
});

test("a guest is not remembered", () => {
  const { seat, regulars } = scene();
  seat({ isGuest: true, age: 6 });
  expect(regulars()).toEqual([]);
});
