import { expect, test } from "vitest";
import { transaction } from "@/lib/server/database";
import { playTime } from "@/lib/server/play/heartbeat";
import { findRoom } from "@/lib/server/school/room/rooms";
import { readSetting, writeSetting } from "@/lib/server/settings";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { fillDisk } from "@/testing/full-disk";
import { ScratchRoom } from "@/testing/room";
import { isFullDisk, noteIfFullDisk, unlessDiskIsFull, wasDiskJustFull } from "./full-disk";

const withCode = (code) => Object.assign(new Error(), { code });

function roomInPlay() {
  const db = scratchDatabase();
  const room = new ScratchRoom(db, scratchAuthor(db), { seconds: 60 }).start();
  room.join("Kim", "phone").begin();
  return { db, room };
}

test("knows a full disk by its code, however the error is wrapped, and soon forgets it", () => {
  expect(isFullDisk(new Error("query", { cause: withCode("SQLITE_FULL") }))).toBe(true);
  expect([withCode("ENOSPC"), withCode("SQLITE_BUSY"), "ENOSPC"].map(isFullDisk)).toEqual([
    true,
    false,
    false,
  ]);
  noteIfFullDisk(withCode("ENOSPC"), 1000);
  expect([2000, 60_000].map(wasDiskJustFull)).toEqual([true, false]);
});

test("time stands still while the clocks cannot be stopped, and goes on once there is space", () => {
  const { db, room } = roomInPlay();
  const lastBeat = Number(readSetting(db, "heartbeat"));
  const makeSpace = fillDisk(db);
  expect(playTime(db, room.now + 600_000)).toBe(lastBeat);
  makeSpace();
  expect(playTime(db, room.now + 600_000)).toBe(room.now + 600_000);
});

test("a room whose time has run out can be read on a full disk, but takes no move", () => {
  const { db, room } = roomInPlay();
  const makeSpace = fillDisk(db);
  room.now += 600_000;
  const shown = room.view;
  expect(() => room.teacher({ type: "end" })).toThrow("disk is full");
  makeSpace();
  expect(room.teacher({ type: "end" })).toBeUndefined();
  expect(shown.pupils).toHaveLength(1);
  expect(findRoom(db, room.id, room.now).state.closedAt).toBeDefined();
});

test("a write that fails inside a transaction is not passed over", () => {
  const db = scratchDatabase();
  fillDisk(db);
  const write = () => unlessDiskIsFull(db, () => writeSetting(db, "heartbeat", "1"));
  expect(write).not.toThrow();
  expect(() => transaction(db, write)).toThrow("disk is full");
});
