import { expect, test } from "vitest";
import { addPupil } from "@/lib/server/school/room/pupils";
import { roomWithCode } from "@/lib/server/school/room/stored-rooms";
import { groups } from "@/lib/server/tables/play";
import { classes } from "@/lib/server/tables/school";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { ScratchPupil, ScratchRoom } from "@/testing/room";
import { likelySeat } from "./held-seats";
import { handOver } from "./seat-devices";

function scene(list?: string[]) {
  const db = scratchDatabase();
  const ownerId = scratchAuthor(db);
  if (list) {
    db.insert(groups).values({ id: "7b", kind: "class", createdAt: 0 }).run();
    db.insert(classes).values({ id: "7b", ownerId, name: "7B" }).run();
    list.forEach((name, n) => addPupil(db, "7b", name, `CODE${n}`, 0));
  }
  const room = new ScratchRoom(db, ownerId, { classId: list && "7b" }).start();
  const refusalOf = (name) => room.knock(name, "other");
  return { db, room, refusalOf };
}

test("takes short names in any script, and finds a room by its code however that is typed", () => {
  const { db, room, refusalOf } = scene();
  for (const name of ["Jo", "李明", "J"]) room.join(name);
  expect(room.view.names).toEqual(["Jo", "李明", "J"]);
  expect([" \u200d ", "x".repeat(41)].map((name) => refusalOf(name))).toEqual([
    "noName",
    "nameTooLong",
  ]);
  expect(roomWithCode(db, ` ${[...room.current.code.toLowerCase()].join("-")}`)?.id).toBe(room.id);
});

test("never lets a second Sam take the first one's seat, but lets the first ask twice", () => {
  const { room, refusalOf } = scene();
  const sam = room.join("Sam");
  expect(["sam", "SAM.", "Ｓam", "S\u2060am"].map((name) => refusalOf(name))).toEqual(
    Array(4).fill("nameTaken"),
  );
  expect(room.join("Sam").playerId).toBe(sam.playerId);
  expect(room.join("Sam B").playerId).not.toBe(sam.playerId);
  expect(() => new ScratchPupil(room, sam.playerId, "device of Sam B").view).toThrow("notFound");
});

test("resumes a seat by its code in a locked room, and forgets it when the device is handed over", () => {
  const { db, room, refusalOf } = scene();
  const sam = room.join("Sam").begin().play({ Peru: "Lima" });
  room.teacher({ type: "lock", isLocked: true });
  expect(refusalOf("Kim")).toBe("roomLocked");
  const { round, view } = sam;
  room.giveCode(view.seatCode.toLowerCase(), "tablet");
  const onTablet = new ScratchPupil(room, sam.playerId, "tablet");
  expect(onTablet.round).toEqual(round);
  expect(onTablet.view.seatCode).toBe(view.seatCode);
  expect(() => sam.view).toThrow("notFound");
  handOver(db, "tablet");
  expect(() => onTablet.view).toThrow("notFound");
});

test("finds a pupil on the class list by first name, and asks for an initial where two share it", () => {
  const { room, refusalOf } = scene(["Sam Jones", "Sam Berg", "Zoë Ali"]);
  expect(["Sam", "Kim"].map((name) => refusalOf(name))).toEqual(["whichOne", "notOnList"]);
  room.join("sam b.");
  room.join("Zoe");
  expect(refusalOf("Zoë Ali")).toBe("nameTaken");
  room.join("Kim", "other", true);
  expect(room.view).toMatchObject({ names: ["Sam Berg", "Zoë Ali", "Kim"], absent: ["Sam Jones"] });
  expect(room.giveCode("code0", "phone")).toBeUndefined();
  expect(room.view.absent).toEqual([]);
});

test("a device that was Sam in one room is offered a new seat as Sam, but never one that is taken", () => {
  const { db, room } = scene(["Sam"]);
  room.join("Sam", "tablet");
  const next = new ScratchRoom(db, room.current.ownerId, { classId: "7b" });
  expect(likelySeat(db, next.current, "tablet")?.name).toBe("Sam");
  next.join("Sam", "phone");
  expect(likelySeat(db, next.current, "tablet")).toBeUndefined();
});
