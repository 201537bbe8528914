import { expect, test } from "vitest";
import { FIRST_SETUP } from "@/lib/mastermind/setup";
import type { Database } from "@/lib/server/database";
import { transaction } from "@/lib/server/database";
import { startRound } from "@/lib/server/mastermind/mastermind";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { ScratchRoom } from "@/testing/room";
import { mastermindPlays } from "./games";
import { MOST_EVENTS } from "./plays";

/** Stores the play's latest event again and again, until the play holds `count`. */
function repeatLatestEvent(db: Database, playId: string, count: number) {
  const latest = db.$client.prepare("select max(number) from events where play_id = ?").pluck();
  const copy = db.$client.prepare(
    "insert into events select play_id, number + 1, at, event from events where play_id = ? and number = ?",
  );
  transaction(db, () => {
    for (let number = Number(latest.get(playId)); number < count; number++)
      copy.run(playId, number);
  });
}

test("a play takes no more moves once it is full", () => {
  const db = scratchDatabase();
  const playId = startRound(db, FIRST_SETUP, "device", 0);
  const coach = (on: boolean) =>
    mastermindPlays.move(db, playId, "player", { type: "coach", on }, 0);
  coach(true);
  repeatLatestEvent(db, playId, MOST_EVENTS - 1);
  expect(coach(false).refusal).toBeUndefined();
  expect(coach(true)).toMatchObject({ version: MOST_EVENTS, refusal: { code: "playFull" } });
});

test("a teacher can still end a room that is full, and the attempts in it", () => {
  const db = scratchDatabase();
  const room = new ScratchRoom(db, scratchAuthor(db)).start();
  const pupil = room.join("Kim").begin();
  room.teacher({ type: "pause", isPaused: true });
  room.teacher({ type: "pause", isPaused: false });
  for (const id of [room.id, pupil.view.attempt?.id ?? ""]) repeatLatestEvent(db, id, MOST_EVENTS);
  pupil.move({ type: "answer", question: 0, typed: "Lima" });
  expect(pupil.round).toMatchObject({ status: "running", step: 0 });
  room.teacher({ type: "end" });
  expect(pupil.view.attempt?.endReason).toBe("closed");
});
