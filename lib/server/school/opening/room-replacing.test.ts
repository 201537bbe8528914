import { expect, test } from "vitest";
import { planOfRoom } from "@/lib/school/opening/plan-of-room";
import { findRoom } from "@/lib/server/school/room/rooms";
import { roomWithCode } from "@/lib/server/school/room/stored-rooms";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { ScratchRoom } from "@/testing/room";
import { replaceRoom } from "./room-replacing";

function scene() {
  const db = scratchDatabase();
  const author = scratchAuthor(db);
  const room = new ScratchRoom(db, author);
  const plan = planOfRoom("Changed", undefined, room.current.state);
  const replace = (seconds: number) => replaceRoom(db, author, room.id, { ...plan, seconds }, 0);
  return { db, room, replace };
}

test("a replaced room is gone, and its code and projector address lead to the new one", () => {
  const { db, room, replace } = scene();
  const { code, projectorKey } = room.current;
  expect(replace(30).ok).toBe(true);
  expect(findRoom(db, room.id, 0)).toBeUndefined();
  expect(roomWithCode(db, code)).toMatchObject({ name: "Changed", projectorKey });
});

test("a room stays when its new options are refused, or a pupil has joined", () => {
  const { room, replace } = scene();
  expect(replace(1)).toMatchObject({ refusal: { code: "secondsOutOfRange" } });
  room.join("Jo");
  expect(replace(30)).toMatchObject({ refusal: { code: "alreadyJoined" } });
  expect(room.view.names).toEqual(["Jo"]);
});

test("another teacher's room is never replaced", () => {
  const { db, room } = scene();
  const other = new ScratchRoom(db, scratchAuthor(db)).current;
  replaceRoom(db, other.ownerId, room.id, planOfRoom("Mine", undefined, other.state), 0);
  expect(roomWithCode(db, room.current.code)?.id).toBe(room.id);
});
