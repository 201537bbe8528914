import fc from "fast-check";
import { expect, test } from "vitest";
import { roomPlanSchema } from "@/lib/school/room/schema";
import { ROOM, usualSettings } from "@/lib/school/room/settings";
import type { RoomPlan } from "@/lib/school/room/settings";
import { draftOf, planOf, usualFor } from "./draft";
import type { RoomDraft } from "./draft";
import { allQuestionsOf, planAgain } from "./opening";

const USUAL: RoomPlan = { ...usualSettings("standard"), name: "", task: allQuestionsOf(["quiz"]) };
const planned = (changes: Partial<RoomDraft>) =>
  planOf({ ...draftOf(USUAL, 20, 0), ...changes }, "Europe/Oslo");

test("a plan comes back unchanged from a form that is left alone", () => {
  const seconds = fc.option(fc.integer({ min: ROOM.fewestSeconds, max: ROOM.mostSeconds }));
  const homework = fc.option(
    fc.record({
      opensAt: fc.nat(),
      closesAt: fc.nat(),
      timeZone: fc.constant("Europe/Oslo"),
      attempts: fc.integer({ min: 1, max: ROOM.mostAttempts }),
    }),
    { nil: undefined },
  );
  const count = fc.integer({ min: 1, max: ROOM.mostQuestions });
  fc.assert(
    fc.property(fc.record({ seconds, homework }), count, (settings, count) => {
      const plan: RoomPlan = {
        ...USUAL,
        ...settings,
        task: { kind: "quiz", quizIds: ["a"], count },
      };
      expect(planOf(draftOf(plan, 500, 0), "Europe/Oslo")).toEqual({ ok: true, value: plan });
    }),
  );
});

test("whatever is typed, the form refuses it by name or the server can read it", () => {
  const typed = fc.oneof(fc.string(), fc.nat(200).map(String));
  const fields = fc.record({ name: fc.string({ maxLength: 100 }), count: typed, minutes: typed });
  fc.assert(
    fc.property(fields, (changes) => {
      const plan = planned({ ...changes, timing: "other" });
      expect(!plan.ok || roomPlanSchema.safeParse(plan.value).success).toBe(true);
    }),
  );
});

test.each<[Partial<RoomDraft>, string]>([
  [{ quizIds: [] }, "noQuiz"],
  [{ count: "0" }, "countOutOfRange"],
  [{ count: "2.5" }, "countOutOfRange"],
  [{ name: "x".repeat(81) }, "roomNameTooLong"],
  [{ timing: "other", minutes: "", seconds: "4" }, "secondsOutOfRange"],
  [{ timing: "other", minutes: "two" }, "secondsOutOfRange"],
  [{ subject: "tables" }, "noTables"],
  [{ isHomework: true, opensAt: NaN }, "noOpening"],
  [{ isHomework: true, closesAt: NaN }, "noClosing"],
])("refuses %o as %s", (changes, code) => {
  expect(planned(changes)).toMatchObject({ refusal: { code } });
});

test("fields that are out of sight do not stand in a mission's way", () => {
  expect(
    planned({ subject: "mission", count: "x", timing: "other", minutes: "x", closesAt: NaN }),
  ).toMatchObject({ value: { seconds: null, task: { plan: { kind: "mission", level: 2 } } } });
});

test("homework's usual settings leave alone what the teacher has chosen", () => {
  expect(usualFor(true, new Set(["timing"]))).toEqual({
    reveal: "afterClose",
    scoreboard: "nobody",
  });
});

test("homework that is run again opens now, for as long as before", () => {
  const hour = 3_600_000;
  const homework = { opensAt: 0, closesAt: 48 * hour, timeZone: "UTC", attempts: 2 };
  expect(planAgain({ ...USUAL, homework }, 100 * hour).homework).toEqual({
    ...homework,
    opensAt: 100 * hour,
    closesAt: 148 * hour,
  });
});
