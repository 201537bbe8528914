import { expect, test } from "vitest";
import { markScript } from "@/lib/play/marks/marking";
import { applyToRound } from "@/lib/play/round/apply";
import { decideInRound } from "@/lib/play/round/moves";
import { startRound } from "@/lib/play/round/round";
import { viewQuiz } from "@/lib/school/activity/quiz/view";
import { seenByTeacher, seenOnProjector } from "@/lib/server/school/room/room-watching";
import { doubtingJudge, ROUND_OF_THREE, THREE_QUESTIONS } from "@/testing/close-answers";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { CAPITALS, ScratchRoom } from "@/testing/room";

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
