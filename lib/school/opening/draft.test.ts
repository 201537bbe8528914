import fc from "fast-check";
import { expect, test } from "vitest";
import { roomPlanSchema } from "@/lib/school/room/schema";
import { ROOM, usualSettings } from "@/lib/school/room/settings";
import type { RoomPlan } from "@/lib/school/room/settings";
import { draftOf, freshDraft, planOf, usualFor } from "./draft";
import type { RoomDraft } from "./draft";
import { allQuestionsOf, planAgain } from "./opening";
import { WAYS } from "./ways";

const USUAL: RoomPlan = { ...usualSettings("standard"), name: "", task: allQuestionsOf(["quiz"]) };
const plain = (count: number) => ({
  questionCount: count,
  clockQuestionCount: count,
  marks: count,
});
const planned = (changes: Partial<RoomDraft>) =>
  planOf({ ...draftOf(USUAL, plain(20), 0), ...changes }, plain(20), "Europe/Oslo");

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
      expect(planOf(draftOf(plan, plain(500), 0), plain(500), "Europe/Oslo")).toEqual({
        ok: true,
        value: plan,
      });
    }),
  );
});

test("a test's order, time and number of questions come back from the form", () => {
  const minutes = fc.option(fc.integer({ min: 1, max: 180 }));
  const count = fc.integer({ min: 1, max: ROOM.mostQuestions });
  fc.assert(
    fc.property(minutes, count, fc.boolean(), (minutes, count, isShuffled) => {
      const task = { kind: "test" as const, quizIds: ["a"], count, isShuffled };
      const seconds = minutes && minutes * 60;
      const draft = draftOf({ ...USUAL, task, seconds, reveal: "onRelease" }, plain(500), 0);
      expect(planOf(draft, plain(500), "UTC")).toMatchObject({ value: { task, seconds } });
      expect(draft).toMatchObject({ timing: "usual", reveal: "atOnce" });
    }),
  );
});

test.each([
  [plain(3), { seconds: 60, task: { kind: "quiz" } }],
  [plain(20), { seconds: 300, task: { kind: "quiz" } }],
  [plain(500), { seconds: 1500, task: { kind: "quiz" } }],
  [
    { ...plain(12), marks: 18 },
    { seconds: null, task: { kind: "test", isShuffled: false } },
  ],
  [
    { ...plain(12), clockQuestionCount: 11 },
    { seconds: null, task: { kind: "test" } },
  ],
])("a quiz with %o opens as %o", (stock, value) => {
  expect(planOf(freshDraft(["a"], stock, "standard", 0), stock, "UTC")).toMatchObject({ value });
});

test("a race's usual time follows the number of questions that are asked for", () => {
  expect(planned({ timing: "usual", count: "8" })).toMatchObject({ value: { seconds: 120 } });
});

test("whatever is typed, the form refuses it by name or the server can read it", () => {
  const typed = fc.oneof(fc.string(), fc.nat(200).map(String));
  const fields = fc.record({
    name: fc.string({ maxLength: 100 }),
    count: typed,
    minutes: typed,
    limit: typed,
    way: fc.constantFrom(...WAYS),
  });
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
  [{ way: "test", limit: "0" }, "limitOutOfRange"],
  [{ way: "test", limit: "181" }, "limitOutOfRange"],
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

test("a game is live and has its own clock, whatever was set for a race, and comes back as it was", () => {
  const stock = { questionCount: 30, clockQuestionCount: 30, marks: 30 };
  const fresh = freshDraft(["b", "a"], stock, "standard", 0);
  const options = { ...fresh.options, inTeams: true };
  const draft = { ...fresh, way: "together", options, count: "5", isHomework: true };
  const plan = planOf(draft, stock, "UTC").value;
  expect(plan).toMatchObject({ seconds: null, homework: undefined });
  expect(plan.task).toEqual({ kind: "together", quizIds: ["b", "a"], count: 5, options });
  expect(planOf(draftOf(plan, stock, 0), stock, "UTC").value.task).toEqual(plan.task);
});
