import { expect, test } from "vitest";
import { writeCsv } from "@/lib/formats/write/csv";
import { translatorFor } from "@/lib/i18n/translator";
import { rangeFrom } from "@/lib/school/classes/day-range";
import { classAverageOf } from "@/lib/school/classes/markbook";
import { markbookSheet } from "@/lib/school/classes/markbook-sheet";
import { joinAsGuest, ScratchClass } from "@/testing/class";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { ScratchRoom } from "@/testing/room";
import { erase } from "./erasure";
import { readMarkbook } from "./markbook";

const [MARCH, APRIL] = [Date.parse("2026-03-31T12:00Z"), Date.parse("2026-03-31T22:30Z")];

function scene() {
  const db = scratchDatabase();
  const own = new ScratchClass(db, scratchAuthor(db), ["Sam", "Jo", "=Ali"]);
  const first = own.room(MARCH);
  first.join("Sam").begin().play({ Peru: "Lima", Amsterdam: "Holland" });
  first.join("Jo");
  first.teacher({ type: "end" });
  own.change({ type: "add", names: ["Noor"] }, APRIL);
  const second = own.room(APRIL);
  second.join("Sam").begin();
  second.join("Jo").begin().play({ Peru: "Lima" });
  joinAsGuest(second, "Kim").begin();
  const read = (query = {}) => readMarkbook(db, own.id, rangeFrom(query, "UTC"), "en", second.now);
  return { db, own, first, read };
}

test("tells absent from zero, and averages only the rooms that were taken", async () => {
  const { db, own, read } = scene();
  new ScratchRoom(db, own.authorId, { classId: own.id }).join("Sam");
  const { rooms, pupils } = await read();
  expect(rooms).toMatchObject([
    { outOf: 3, isOpen: false, meanScore: 1 },
    { isOpen: true, meanScore: 1 / 3 },
  ]);
  expect(pupils.map(({ name, marks, average }) => [name, ...marks, average])).toEqual([
    ["=Ali", "absent", "notYet", undefined],
    ["Jo", "notBegun", 1, 1 / 3],
    ["Noor", "none", "notYet", undefined],
    ["Sam", 1, 0, 1 / 6],
    ["Kim", "none", 0, 0],
  ]);
});

test("follows the room's rulings, into the export too", async () => {
  const { first, read } = scene();
  first.rule("Amsterdam", "Holland", 1);
  first.drop("Denmark");
  const { rows } = markbookSheet("7B", await read(), translatorFor("en"));
  expect((await writeCsv(rows, "en").text()).trim().split("\r\n")).toEqual([
    "Pupil,Average (%),Capitals,Capitals",
    "Date,,2026-03-31,2026-03-31",
    "Out of,,2,3",
    "'=Ali,,Absent,Not yet",
    "Jo,33,Never began,1",
    "Noor,,,Not yet",
    "Sam,50,2,0",
    "Kim (guest),0,,0",
  ]);
});

test("takes a range of days in the teacher's time zone, with both ends", async () => {
  const { read } = scene();
  const days = async (query) => (await read(query)).rooms.map(({ day }) => day);
  expect(await days({ from: "2026-04-01" })).toEqual([]);
  expect(await days({ from: "2026-04-01", zone: "Europe/Oslo" })).toEqual(["2026-04-01"]);
  expect(await days({ from: "2026-03-31", to: "2026-03-01", zone: "Europe/Oslo" })).toEqual([
    "2026-03-31",
  ]);
  expect(await days({ from: "2026-04-31", to: "2026-13-01", zone: "Nowhere" })).toHaveLength(2);
});

test("calls nobody absent from a room whose names were erased", async () => {
  const { db, own, first, read } = scene();
  await erase(db, own.authorId, { of: "room", roomId: first.id }, first.now);
  const { rooms, pupils } = await read();
  expect(rooms[0]).toMatchObject({ isAnonymous: true, meanScore: 1 });
  expect(new Set(pupils.map(({ marks }) => marks[0]))).toEqual(new Set(["none"]));
});

test("erasing changes no average of the class, overall or of a room", async () => {
  const { db, own, first, read } = scene();
  const averages = async () => {
    const { rooms } = await read();
    return [classAverageOf(rooms), ...rooms.map(({ meanScore }) => meanScore)];
  };
  const before = await averages();
  expect(before[0]).toBeCloseTo((1 / 3 + 1 / 9) / 2);
  await erase(db, own.authorId, { of: "pupil", playerId: own.listed[0].playerId }, first.now);
  expect(await averages()).toEqual(before);
  await erase(db, own.authorId, { of: "room", roomId: first.id }, first.now);
  expect(await averages()).toEqual(before);
});

test("says that an average counts the erased, in the export too, only where it does", async () => {
  const { db, own, first, read } = scene();
  const eraseNamed = (name) => {
    const { playerId } = own.listed.find((pupil) => pupil.name === name);
    return erase(db, own.authorId, { of: "pupil", playerId }, first.now);
  };
  const flags = async () => (await read()).rooms.map(({ countsErased }) => countsErased);
  expect(await flags()).toEqual([false, false]);
  // Jo joined the first room, but never began it.
  await eraseNamed("Jo");
  expect(await flags()).toEqual([false, true]);
  expect(markbookSheet("7B", await read(), translatorFor("en")).rows.slice(-3)).toEqual([
    [],
    ["Class average", 22, 1, 0.3],
    ["The class average also counts pupils whose names have been erased."],
  ]);
});

test("tells a removed pupil from one who never came, and leaves out a removed guest", async () => {
  const db = scratchDatabase();
  const own = new ScratchClass(db, scratchAuthor(db), ["Jo", "Noor"]);
  const room = own.room();
  for (const { playerId } of [room.join("Noor").begin(), joinAsGuest(room, "Kim")])
    room.teacher({ type: "remove", playerId, isRemoved: true });
  const marks = async () => {
    const { pupils } = await readMarkbook(db, own.id, rangeFrom({}, "UTC"), "en", room.now);
    return pupils.map(({ name, marks }) => `${name} ${marks}`);
  };
  expect(await marks()).toEqual(["Jo notYet", "Noor removed"]);
  room.teacher({ type: "end" });
  expect(await marks()).toEqual(["Jo absent", "Noor removed"]);
});
