import { expect, test } from "vitest";
import { beat, interruptPlays } from "@/lib/server/play/heartbeat";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { ScratchRoom } from "@/testing/room";
import { storeSilences } from "./presence";

function scene() {
  const db = scratchDatabase();
  const room = new ScratchRoom(db, scratchAuthor(db)).start();
  const jo = room.join("Jo").begin();
  const run = (seconds, eachSecond = () => {}) => {
    for (let n = 0; n < seconds; n++) {
      beat(db, (room.now += 1000));
      storeSilences(db, room.now);
      eachSecond();
    }
  };
  const restart = () => {
    globalThis.quizmasterSightings.clear();
    interruptPlays(db, (room.now += 60_000));
  };
  const owed = () => room.view.pupils[0].offlineMs;
  const giveBack = () => room.teacher({ type: "giveBack", playerId: jo.playerId });
  return { room, jo, run, restart, owed, giveBack };
}

test("time offline outlasts a restart, is told to the pupil, and is given back once", () => {
  const { jo, run, restart, owed, giveBack } = scene();
  run(5, () => jo.view);
  run(37);
  restart();
  expect(owed()).toBe(37_000);
  expect(jo.view.attempt).toMatchObject({ offlineMs: 37_000, view: { cause: "interruption" } });
  restart();
  expect(owed()).toBe(37_000);
  giveBack();
  giveBack();
  jo.move({ type: "resume" });
  run(20, () => jo.view);
  expect([owed(), jo.round.msLeft]).toEqual([0, 95_000]);
});

test("time that is given back during an outage is not owed again after a restart", () => {
  const { run, restart, owed, giveBack } = scene();
  run(20);
  giveBack();
  run(15);
  restart();
  expect(owed()).toBe(15_000);
});

test("a pupil who is gone when the teacher carries on after a restart is owed that time", () => {
  const { room, run, restart, owed } = scene();
  room.teacher({ type: "pause", isPaused: true });
  restart();
  room.teacher({ type: "pause", isPaused: false });
  run(30);
  expect(owed()).toBe(30_000);
});

test("an outage that outlasts the round is still owed after a restart", () => {
  const { run, restart, owed } = scene();
  run(200);
  restart();
  expect(owed()).toBe(120_000);
});
