import { setImmediate as nextTurn } from "node:timers/promises";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { Comparison } from "@/lib/judge/comparison";
import { withJudge } from "@/lib/server/judge/marking";
import { changeClassUnhurried } from "@/lib/server/school/classes/class-changes";
import { marksIn } from "@/lib/server/school/results/room-marks";
import { ensureCommands } from "@/scripts/bundles.mjs";
import { ScratchClass } from "@/testing/class";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { ScratchRoom } from "@/testing/room";
import { visitRoom } from "./pupil-play";

beforeAll(ensureCommands);

const LONG = "green rivers ".repeat(35);
const question = (text) => ({
  text,
  answer: `${LONG}Copenhagen`,
  keywords: Array.from({ length: 20 }, (_, number) => `${LONG}${number}`),
});
const MISSPELT = `${LONG}Copenhagn`;

/** Jo has begun two rooms, in which every verdict is slow. */
function scene() {
  const db = scratchDatabase();
  const own = new ScratchClass(db, scratchAuthor(db), ["Jo"]);
  const plan = { classId: own.id, seconds: null };
  const pupils = [1, 2].map(() => {
    const room = new ScratchRoom(
      db,
      own.authorId,
      plan,
      ["First?", "Second?"].map(question),
      Date.now() - 5000,
    );
    return room.start().join("Jo").begin();
  });
  const allow = (forgiving) =>
    changeClassUnhurried(db, own.authorId, own.id, {
      type: "allow",
      playerId: pupils[0].playerId,
      extraTime: false,
      forgiving,
    });
  const standing = () => [
    own.listed[0].forgiving,
    ...pupils.map(({ room }) => marksIn(db, room.current, room.now)[0].best.score),
  ];
  return { db, pupils, allow, standing };
}

function watchJudging() {
  const spy = vi.spyOn(Comparison.prototype, "pairOff");
  onTestFinished(() => spy.mockRestore());
  return spy;
}

test("re-marking judges in another thread, and stores the allowance and all marks together", async () => {
  const { pupils, allow, standing } = scene();
  for (const pupil of pupils) pupil.play({ First: MISSPELT, Second: MISSPELT });
  const judgingHere = watchJudging();
  const seen = new Set();
  let outcome;
  void allow(true).then((settled) => (outcome = settled));
  for (; !outcome; await nextTurn()) seen.add(standing().join());
  expect([...seen]).toEqual(["false,0,0"]);
  expect(standing()).toEqual([true, 2, 2]);
  expect(judgingHere).not.toHaveBeenCalled();
});

test("an answer that comes in during the re-marking is re-marked too", async () => {
  const { pupils, allow, standing } = scene();
  pupils[0].move({ type: "answer", question: 0, typed: MISSPELT });
  const allowed = allow(true);
  await nextTurn();
  pupils[0].move({ type: "answer", question: 1, typed: MISSPELT });
  await allowed;
  expect(standing()).toEqual([true, 2, 0]);
});

test("an untick is stored after the slow tick before it", async () => {
  const { pupils, allow, standing } = scene();
  pupils[0].play({ First: MISSPELT, Second: MISSPELT });
  await Promise.all([allow(true), allow(false)]);
  expect(standing()).toEqual([false, 0, 0]);
});

test("a pupil's slow answer is judged in another thread", async () => {
  const { db, pupils, standing } = scene();
  const [{ room, playerId, deviceId, view }] = pupils;
  const visit = { roomId: room.id, playerId, deviceId, locale: "en" };
  const answer = { type: "answer", question: 0, typed: `the ${LONG}Copenhagen` };
  const move = { type: "quiz", attemptId: view.attempt.id, move: answer };
  const judgingHere = watchJudging();
  await withJudge(() => visitRoom(db, visit, move, room.now));
  expect(standing()).toEqual([false, 1, 0]);
  expect(judgingHere).not.toHaveBeenCalled();
});
