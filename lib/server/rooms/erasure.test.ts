import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { listClasses } from "@/lib/server/classes/classes";
import { transaction } from "@/lib/server/database";
import { renamePlayer } from "@/lib/server/plays/players";
import { joinAsGuest, ScratchClass } from "@/lib/server/scratch/class";
import { scratchAuthor, scratchDatabase, scratchFolder } from "@/lib/server/scratch/database";
import { ScratchRoom } from "@/lib/server/scratch/room";
import { events, players, plays, snapshots } from "@/lib/server/tables/plays";
import { roomSeats, seatDevices } from "@/lib/server/tables/rooms";
import { erase } from "./erasure";
import { resumeSeat } from "./joining";
import { marksIn } from "./room-marks";

function scene(names = ["Quillon", "Xanthe"]) {
  const folder = scratchFolder();
  const [db, second] = [scratchDatabase(folder), scratchDatabase(folder)];
  const authorId = scratchAuthor(db);
  const own = new ScratchClass(db, authorId, names);
  second.select().from(players).all();
  /** Those of the texts that the database file, its log or its index still holds. */
  const onDisk = (...texts) => {
    const bytes = Buffer.concat(
      readdirSync(folder).map((file) => readFileSync(join(folder, file))),
    );
    return texts.filter((text) => bytes.includes(text));
  };
  const refusalOf = async (erasure, by = authorId) =>
    (await erase(db, by, erasure, 5000)).refusal?.code;
  return { db, second, authorId, own, onDisk, refusalOf };
}

const scores = (room) =>
  marksIn(room.db, room.current, room.now).map(({ name, best }) => [name, best?.score]);

test("erases a pupil's names and codes from the file, and keeps their marks without a name", async () => {
  const { db, own, onDisk, refusalOf } = scene();
  const room = own.room();
  const { playerId } = own.listed[0];
  own.change({ type: "renamePupil", playerId, name: "Zebedee Longname" });
  room.join("Zebedee", "prankster");
  room.teacher({ type: "remove", playerId, isRemoved: true });
  const pupil = room.join("Zebedee", "phone").begin().play({ Peru: "Lima" });
  const traces = ["Quillon", "Zebedee", own.listed[0].code, room.view.pupils[0].seatCode];
  expect(onDisk(...traces)).toEqual(traces);

  expect(await refusalOf({ of: "pupil", playerId })).toBeUndefined();
  expect(onDisk(...traces, "Xanthe")).toEqual(["Xanthe"]);
  expect(scores(room)).toEqual([["", 1]]);
  expect(() => pupil.view).toThrow("notFound");
  expect(resumeSeat(db, room.current, "", "phone", room.now).ok).toBe(false);
  expect(db.select().from(seatDevices).all()).toEqual([]);
  expect(db.$client.pragma("foreign_key_check")).toEqual([]);
  expect(db.$client.pragma("foreign_keys", { simple: true })).toBe(1);
});

test("erases all names in a room without a class, the removed included", async () => {
  const { db, authorId, onDisk, refusalOf } = scene();
  const room = new ScratchRoom(db, authorId).start();
  room.join("Wilhelmina", "a").begin().play({ Peru: "Lima" });
  room.teacher({ type: "remove", playerId: room.join("Yevgeny", "b").playerId, isRemoved: true });
  await refusalOf({ of: "room", roomId: room.id });
  expect(onDisk("Wilhelmina", "Yevgeny", "Quillon")).toEqual(["Quillon"]);
  expect(scores(room)).toEqual([["", 1]]);
});

test("erasing a room of a class leaves the list and the other rooms, but not its own guests", async () => {
  const { own, onDisk, refusalOf } = scene();
  const [room, other] = [own.room(), own.room()];
  for (const one of [room, other]) one.join("Quillon", "phone").begin().play({ Peru: "Lima" });
  joinAsGuest(room, "Yevgeny");
  const listed = own.listed;
  await refusalOf({ of: "room", roomId: room.id });
  expect(scores(room)).toEqual([
    ["", 1],
    ["", undefined],
  ]);
  expect(scores(other)).toEqual([["Quillon", 1]]);
  expect(own.listed).toEqual(listed);
  expect(onDisk("Yevgeny")).toEqual([]);
});

test("erases all names in a class, and deletes a class with all that it holds", async () => {
  const { db, authorId, own, onDisk, refusalOf } = scene();
  const room = own.room();
  room.join("Quillon", "phone").begin().play({ Peru: "Lima" });
  joinAsGuest(room, "Yevgeny");
  await refusalOf({ of: "classNames", classId: own.id });
  expect(onDisk("Quillon", "Xanthe", "Yevgeny")).toEqual([]);
  expect(scores(room)).toEqual([
    ["", 1],
    ["", undefined],
  ]);

  own.change({ type: "add", names: ["Wilhelmina"] });
  await refusalOf({ of: "class", classId: own.id });
  expect(onDisk("Wilhelmina")).toEqual([]);
  expect(listClasses(db, authorId)).toEqual([]);
  for (const table of [plays, events, players, roomSeats, snapshots])
    expect(db.select().from(table).all()).toEqual([]);
});

test("leaves no copy of a name that SQLite has moved between pages", async () => {
  const tags = Array.from({ length: 200 }, (_, n) => `Zq${n}x`);
  const { db, own, onDisk, refusalOf } = scene(tags);
  const listed = own.listed;
  transaction(db, () => {
    // With `secure_delete` alone, this order of renamings leaves a name behind.
    for (let turn = 0; turn < 400; turn += 1) {
      const at = (turn * 63) % 200;
      renamePlayer(db, listed[at].playerId, tags[at] + "y".repeat((turn * 11) % 35));
    }
    for (const { playerId } of listed.filter((_, at) => at % 10 > 0))
      renamePlayer(db, playerId, "");
  });
  await refusalOf({ of: "leftovers" });
  expect(onDisk(...tags)).toEqual(tags.filter((_, at) => at % 10 === 0));
});

test("claims no success while another program is reading the file, and finishes afterwards", async () => {
  const { second, own, onDisk, refusalOf } = scene();
  second.$client.exec("begin; select * from players");
  expect(await refusalOf({ of: "class", classId: own.id })).toBe("fileBusy");
  expect(onDisk("Quillon")).toEqual(["Quillon"]);
  second.$client.exec("commit");
  expect(await refusalOf({ of: "leftovers" })).toBeUndefined();
  expect(onDisk("Quillon")).toEqual([]);
});

test("erases nothing of another teacher's", async () => {
  const { db, own, refusalOf } = scene();
  const room = own.room();
  const { playerId } = room.join("Quillon");
  const stranger = scratchAuthor(db);
  for (const of of ["pupil", "room", "classNames", "class"])
    expect(await refusalOf({ of, playerId, roomId: room.id, classId: own.id }, stranger)).toBe(
      "notFound",
    );
  expect(scores(room)).toEqual([["Quillon", undefined]]);
});
