import { expect, test } from "vitest";
import { marksIn } from "@/lib/server/school/results/room-marks";
import { joinAsGuest, ScratchClass } from "@/testing/class";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { changeClass } from "./class-changes";
import { guestsIn } from "./class-list";
import { createClass, listClasses } from "./classes";

function scene(names = ["Sam Berg", "Jo"]) {
  const db = scratchDatabase();
  const authorId = scratchAuthor(db);
  return { db, authorId, own: new ScratchClass(db, authorId, names) };
}

const scores = (room) =>
  marksIn(room.db, room.current, room.now).map(({ name, best }) => [name, best?.score]);

test("gives each of 200 pupils a code of their own, and refuses one more", () => {
  const { db, authorId, own } = scene(Array.from({ length: 200 }, (_, n) => `Pupil ${n}`));
  expect(new Set(own.listed.map(({ code }) => code)).size).toBe(200);
  expect(own.change({ type: "add", names: ["Kim"] })).toBe("classFull");
  expect(listClasses(db, authorId)).toEqual([{ id: own.id, name: "7B", pupilCount: 200 }]);
});

test("refuses blank, long and repeated names, and then changes nothing", () => {
  const { db, authorId, own } = scene();
  const create = (name) => createClass(db, authorId, { name, names: [] }, 0).refusal?.code;
  expect([" ", "x".repeat(81), "7b"].map(create)).toEqual([
    "noClassName",
    "classNameTooLong",
    "classNameTaken",
  ]);
  const add = (name) => own.change({ type: "add", names: ["Kim", name] });
  expect(["JO", "kim", "", "x".repeat(41)].map(add)).toEqual([
    "nameTaken",
    "nameTaken",
    "noName",
    "nameTooLong",
  ]);
  const [{ playerId }] = own.listed;
  expect(own.change({ type: "renamePupil", playerId, name: "jo" })).toBe("nameTaken");
  expect(own.listed.map(({ name }) => name)).toEqual(["Sam Berg", "Jo"]);
  expect(own.change({ type: "rename", name: "7b" })).toBeUndefined();
});

test("keeps a class and its pupils from other teachers", () => {
  const { db, own } = scene();
  const other = new ScratchClass(db, scratchAuthor(db), []);
  const change = { type: "newCode", playerId: own.listed[0].playerId };
  expect(changeClass(db, other.authorId, own.id, change, 0).refusal?.code).toBe("classGone");
  expect(other.change(change)).toBe("pupilGone");
  expect(listClasses(db, other.authorId)).toEqual([{ id: other.id, name: "7B", pupilCount: 0 }]);
});

test("a new code signs the pupil out, and no older code opens their seat", () => {
  const { own } = scene();
  const room = own.room();
  const sam = room.join("Sam");
  const old = [own.listed[0].code, room.view.pupils[0].seatCode];
  own.change({ type: "newCode", playerId: sam.playerId });
  expect(() => sam.view).toThrow("notFound");
  const opens = (code) => room.giveCode(code, "phone") === undefined;
  expect([...old, own.listed[0].code].map(opens)).toEqual([false, false, true]);
});

test("an allowance reaches a round under way, and leaves closed rooms as they were", () => {
  const { own } = scene();
  const [closed, open] = [own.room(), own.room()];
  for (const room of [closed, open]) room.join("Sam").begin().play({ Denmark: "Kopenhaggen" });
  closed.teacher({ type: "end" });
  const before = scores(closed);
  const { playerId } = own.listed[0];
  own.change({ type: "allow", playerId, extraTime: true, forgiving: true }, open.now);
  expect(open.view.pupils[0]).toMatchObject({ msLeft: 180_000, score: 1 });
  expect([before, scores(closed)]).toEqual(Array(2).fill([["Sam Berg", 0]]));
});

test("a guest who is listed, by a press or in a later paste, keeps their marks", () => {
  const { db, own } = scene();
  const room = own.room();
  const kim = joinAsGuest(room, "Kim").begin().play({ Peru: "Lima" });
  joinAsGuest(room, "li").begin();
  own.change({ type: "listGuest", playerId: kim.playerId });
  own.change({ type: "add", names: ["Li"] });
  expect(guestsIn(db, own.id)).toEqual([]);
  expect(own.listed).toHaveLength(4);
  expect(scores(room)).toEqual([
    ["Kim", 1],
    ["Li", 0],
  ]);
});

test("merges a guest into a listed pupil, whose best counts where both took a room", () => {
  const { db, own } = scene();
  const [alone, both] = [own.room(), own.room()];
  const guest = joinAsGuest(alone, "Sammy").begin().play({ Peru: "Lima" });
  joinAsGuest(both, "Sammy").begin().play({ Peru: "Lima", Denmark: "Copenhagen" });
  const sam = both.join("Sam").begin();
  const merge = { type: "mergeGuest", playerId: guest.playerId, intoId: sam.playerId };
  expect(own.change(merge, both.now)).toBe("bothPlaying");
  both.teacher({ type: "end" });
  expect(own.change(merge, both.now)).toBeUndefined();
  expect([scores(alone), scores(both)]).toEqual([[["Sam Berg", 1]], [["Sam Berg", 2]]]);
  expect(guestsIn(db, own.id)).toEqual([]);
});

test("a merge gives the pupil none of a removed impostor's work", () => {
  const { db, own } = scene();
  const room = own.room();
  const { playerId } = room.join("Sam").begin().play({ Peru: "Lima" });
  const guest = joinAsGuest(room, "Real Sam").begin();
  room.teacher({ type: "remove", playerId, isRemoved: true });
  expect(
    own.change({ type: "mergeGuest", playerId: guest.playerId, intoId: playerId }, room.now),
  ).toBeUndefined();
  expect(scores(room)).toEqual([["Sam Berg", 0]]);
  expect(guestsIn(db, own.id)).toEqual([]);
});

test("a merged guest plays on from the same page, under the pupil's name", () => {
  const { own } = scene();
  const room = own.room();
  const guest = joinAsGuest(room, "Sammy").begin().play({ Peru: "Lima" });
  room.join("Sam");
  own.change({ type: "mergeGuest", playerId: guest.playerId, intoId: own.listed[0].playerId });
  expect(guest.play({ Denmark: "Copenhagen" }).view.name).toBe("Sam Berg");
  expect(scores(room)).toEqual([["Sam Berg", 2]]);
  expect(room.view.pupils).toMatchObject([{ isOnline: true, attempts: 1 }]);
});
