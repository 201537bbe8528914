import { expect, test } from "vitest";
import { markScript } from "@/lib/play/marks/marking";
import { pendingIn } from "@/lib/play/marks/waiting";
import { applyToRound } from "@/lib/play/round/apply";
import { decideInRound } from "@/lib/play/round/moves";
import { startRound } from "@/lib/play/round/round";
import { viewQuiz } from "@/lib/school/activity/quiz/view";
import { marksIn } from "@/lib/server/school/results/room-marks";
import { seenByTeacher, seenOnProjector } from "@/lib/server/school/room/room-watching";
import { doubtingJudge, ROUND_OF_THREE, THREE_QUESTIONS } from "@/testing/close-answers";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { CAPITALS, ScratchRoom } from "@/testing/room";
import { SCIENCE_TEST } from "@/testing/science-test";

function seenAfter(typed: string): string {
  const started = applyToRound(startRound(ROUND_OF_THREE, [THREE_QUESTIONS]), {
    type: "started",
    at: 0,
  });
  const events = decideInRound(started, { type: "answer", question: 0, typed }, 0, doubtingJudge);
  const round = events.value.reduce(applyToRound, started);
  return JSON.stringify(viewQuiz(round, markScript(round), "marks", 0)).replace(
    /"(typed|wording)":"[^"]*"/g,
    "",
  );
}

test("while its question is at stake, a close answer looks the same with or without its marks", () => {
  expect(seenAfter("yes?")).toBe(seenAfter("no?"));
  expect(seenAfter("yes?")).not.toContain("secret");
});

test("a race's totals say how many answers wait, until the teacher has ruled", () => {
  const db = scratchDatabase();
  const room = new ScratchRoom(db, scratchAuthor(db), {}, CAPITALS.slice(1));
  const jo = room.join("Jo");
  room.start();
  jo.begin();
  jo.play({ Peru: "Lima", Denmark: "Copenhagn" });
  const counts = () => [
    jo.view.attempt.view.waiting,
    room.view.toMark,
    seenOnProjector(seenByTeacher(db, room.current, room.now)).view.toMark,
  ];
  expect(counts()).toEqual([1, 1, 1]);
  expect(JSON.stringify(jo.view)).not.toContain("Copenhagen");
  room.rule("Denmark", "Copenhagn", 1);
  expect(counts()).toEqual([0, 0, 0]);
  expect(jo.view.marks.score).toBe(2);
});

test("the totals and ranks that pupils can see leave out the marks of an answer that waits", () => {
  const db = scratchDatabase();
  const plan = { asTest: true, reveal: "onRelease" as const };
  const room = new ScratchRoom(db, scratchAuthor(db), plan, SCIENCE_TEST).start();
  const jo = room.join("Jo").begin().save(1, "meltz", "boils").save(10, "gravity");
  room.join("Sam").begin().save(10, "gravity");
  room.teacher({ type: "release", isReleased: true });
  const marks = () => marksIn(db, room.current, room.now);
  const shown = () => ({
    own: jo.view.marks.score,
    pending: pendingIn(jo.view.marks.answers.map(({ outcome }) => outcome)),
    projected: room.view.pupils.map(({ score }) => score),
    ranks: marks().map(({ sureRank }) => sureRank),
  });
  expect(marks().map(({ best }) => best.score)).toEqual([2, 1]);
  expect(shown()).toEqual({
    own: 1,
    pending: { count: 1, worth: 2 },
    projected: [1, 1],
    ranks: [1, 1],
  });
  const covers = { questionId: room.idOf("Ice"), part: 0, wording: "meltz" };
  room.teacher({ type: "adjust", covers, marks: 1 });
  expect(shown()).toEqual({
    own: 3,
    pending: { count: 0, worth: 0 },
    projected: [3, 1],
    ranks: [1, 2],
  });
});
