import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { pilesOf } from "@/lib/school/results/desk/piles";
import { commenting } from "@/lib/school/results/desk/presses";
import { transaction } from "@/lib/server/database";
import { forgetMember } from "@/lib/server/family/household/forgetting";
import { memberNamed } from "@/lib/server/family/household/members";
import { householdOf } from "@/lib/server/play/devices";
import { renamePlayer } from "@/lib/server/play/players";
import { claimByCode } from "@/lib/server/school/join/joining";
import { marksIn } from "@/lib/server/school/results/room-marks";
import { resultsOf } from "@/lib/server/school/results/room-results";
import { events, players, plays, snapshots } from "@/lib/server/tables/play";
import { roomSeats, seatDevices } from "@/lib/server/tables/school";
import { backUpIfDue, backUpNow, listBackups, newBackupPath } from "@/lib/server/upkeep/backups";
import { eraseFromBackups } from "@/lib/server/upkeep/erasing";
import { joinAsGuest, ScratchClass } from "@/testing/class";
import { scratchAuthor, scratchDatabase, scratchFolder } from "@/testing/database";
import { ScratchRoom } from "@/testing/room";
import { listClasses } from "./classes";
import { erase } from "./erasure";

function scene(names = ["Quillon", "Xanthe"]) {
  const folder = scratchFolder();
  const [db, second] = [scratchDatabase(folder), scratchDatabase(folder)];
  const authorId = scratchAuthor(db);
  const own = new ScratchClass(db, authorId, names);
  second.select().from(players).all();
  /** Those of the texts that any file in the data folder still holds. */
  const onDisk = (...texts) => {
    const bytes = Buffer.concat(
      readdirSync(folder, { recursive: true })
        .filter((file) => file !== "backups")
        .map((file) => readFileSync(join(folder, file))),
    );
    return texts.filter((text) => bytes.includes(text));
  };
  const refusalOf = async (erasure, by = authorId) =>
    (await erase(db, by, erasure, 5000)).refusal?.code;
  return { folder, db, second, authorId, own, onDisk, refusalOf };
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
  room.knock("Zebedee", "phone");
  const pupil = room.letIn("phone", true).begin().play({ Peru: "Lima" });
  const traces = ["Quillon", "Zebedee", own.listed[0].code, room.view.pupils[0].seatCode];
  expect(onDisk(...traces)).toEqual(traces);

  expect(await refusalOf({ of: "pupil", playerId })).toBeUndefined();
  expect(onDisk(...traces, "Xanthe")).toEqual(["Xanthe"]);
  expect(scores(room)).toEqual([["", 1]]);
  expect(() => pupil.view).toThrow("notFound");
  expect(claimByCode(db, room.current, "")).toBeUndefined();
  expect(db.select().from(seatDevices).all()).toEqual([]);
  expect(db.$client.pragma("foreign_key_check")).toEqual([]);
  expect(db.$client.pragma("foreign_keys", { simple: true })).toBe(1);
});

test.each(["pupil", "room"])(
  "erasing a %s takes comments, from backups too, and leaves marks",
  async (of) => {
    const { folder, db, own, onDisk, refusalOf } = scene();
    const room = own.room();
    const [first] = ["Quillon", "Xanthe"].map((name, at) => {
      const pupil = room.join(name).begin().play({ Peru: "Quito" });
      const covers = {
        attemptId: pupil.view.attempt.id,
        questionId: room.idOf("Peru"),
        wording: "quito",
      };
      room.teacher({ type: "adjust", covers, comment: `Første utkast ${at}` });
      room.teacher({ type: "adjust", covers, marks: 1, comment: `Godt forsøk ${at}` });
      return pupil;
    });
    await backUpNow(db, 1000);
    expect(listBackups(folder)).toHaveLength(1);
    expect(await refusalOf({ of, playerId: first.playerId, roomId: room.id })).toBeUndefined();
    const left = of === "pupil" ? ["Godt forsøk 1"] : [];
    expect(onDisk("Første utkast 0", "Godt forsøk 0", "Godt forsøk 1")).toEqual(left);
    const rulings = Object.values(room.current.state.rulings);
    expect(rulings.flatMap(({ comment = [] }) => comment)).toEqual(left);
    expect(scores(room).map(([, score]) => score)).toEqual([1, 1]);
  },
);

test("erases a comment from the desk on an answer that one pupil gave in two attempts", async () => {
  const { db, authorId, onDisk, refusalOf } = scene();
  const homework = { opensAt: 0, closesAt: 9e7, timeZone: "UTC", attempts: 2 };
  const room = new ScratchRoom(db, authorId, { homework, seconds: null });
  const pupil = room.join("Zebedee");
  const answers = { Amsterdam: "Belgium", Peru: "Quito", Denmark: "Oslo" };
  pupil.begin().play(answers).begin(2).play(answers);
  const { questions } = resultsOf(db, room.current, "en", room.now);
  const [pile] = pilesOf(
    questions.find(({ id }) => id === room.idOf("Peru")),
    {},
  );
  room.teacher({ type: "adjustAll", adjustments: commenting(pile.answers, "No, Zeb").made });
  expect(Object.values(room.current.state.rulings)).toHaveLength(2);
  expect(await refusalOf({ of: "pupil", playerId: pupil.playerId })).toBeUndefined();
  expect(onDisk("No, Zeb")).toEqual([]);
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
  // No random id can hold a full stop, so none can be taken for a name.
  const tags = Array.from({ length: 200 }, (_, n) => `Z.${n}x`);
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

test("erasing a pupil reaches a guest who was removed or waits under a name like theirs", async () => {
  const { own, onDisk, refusalOf } = scene(["Ali Khan", "Xanthe"]);
  const [room, other] = [own.room(), own.room()];
  const { playerId } = own.listed[0];
  const remove = (where, guest) =>
    where.teacher({ type: "remove", playerId: guest.playerId, isRemoved: true });
  for (const name of ["Ali Kahn", "AliKhan", "Yevgeny"]) remove(room, joinAsGuest(room, name));
  // Nothing like his name, but the teacher has said who it is.
  const nickname = joinAsGuest(other, "The Ace");
  remove(room, joinAsGuest(room, "The Ace"));
  own.change({ type: "mergeGuest", playerId: nickname.playerId, intoId: playerId });
  room.knock("Aly Khann", "late", true);
  room.knock("Khan", "later");
  joinAsGuest(room, "Alia Kham");

  await refusalOf({ of: "pupil", playerId });
  expect(room.view.removed.map(({ name }) => name)).toEqual(["", "", "Yevgeny", ""]);
  expect(room.view.waiting).toEqual([]);
  expect(onDisk("Kahn", "Khan", "The Ace", "Alia Kham")).toEqual(["Alia Kham"]);
});

/** The marks in a room, as the newest backup has them. */
function scoresInBackup(folder, room) {
  const restored = scratchFolder();
  copyFileSync(listBackups(folder)[0].path, join(restored, "quizmaster.db"));
  const db = scratchDatabase(restored);
  expect(db.$client.pragma("integrity_check", { simple: true })).toBe("ok");
  expect(db.$client.pragma("foreign_key_check")).toEqual([]);
  return marksIn(db, room.current, room.now).map(({ name, best }) => [name, best?.score]);
}

test("erasing reaches every kind of backup, also one from before a merge or a new name", async () => {
  const { folder, db, own, onDisk, refusalOf } = scene();
  const room = own.room();
  const { playerId, code } = own.listed[0];
  const guest = joinAsGuest(room, "The Ace").begin().play({ Peru: "Lima" });
  room.join("Xanthe").begin();
  await backUpIfDue(db, 2000);
  await backUpNow(db, 1000);
  const kept = newBackupPath(folder, "before-restore", 0);
  for (const ending of ["", "-wal"]) copyFileSync(db.$client.name + ending, kept + ending);
  writeFileSync(`${kept}.1.unfinished`, "Quillon");
  own.change({ type: "mergeGuest", playerId: guest.playerId, intoId: playerId });
  own.change({ type: "renamePupil", playerId, name: "Zebedee" });

  expect(await refusalOf({ of: "pupil", playerId })).toBeUndefined();
  expect(onDisk("Quillon", "The Ace", "Zebedee", code, "Xanthe")).toEqual(["Xanthe"]);
  expect(listBackups(folder)).toHaveLength(3);
  expect(scoresInBackup(folder, room)).toEqual([
    ["", 1],
    ["Xanthe", 0],
  ]);
});

test("a room's, a class's and a household's erasures reach the backups too", async () => {
  const { folder, db, own, onDisk, refusalOf } = scene();
  const [room, other] = [own.room(), own.room()];
  for (const one of [room, other]) one.join("Quillon", "phone").begin().play({ Peru: "Lima" });
  joinAsGuest(room, "Yevgeny");
  room.knock("Wilhelmina", "stranger", true);
  const home = householdOf(db, "tv", 0);
  const member = memberNamed(db, home, "Ottoline", 0);
  await backUpIfDue(db, 0);

  await refusalOf({ of: "room", roomId: room.id });
  expect(onDisk("Yevgeny", "Wilhelmina", "Quillon")).toEqual(["Quillon"]);
  expect(scoresInBackup(folder, room).map(([name]) => name)).toEqual(["", ""]);
  expect(scoresInBackup(folder, other)).toEqual([["Quillon", 1]]);
  await refusalOf({ of: "class", classId: own.id });
  expect(onDisk("Quillon", "Xanthe", "Ottoline")).toEqual(["Ottoline"]);
  await forgetMember(db, home, member, 0);
  expect(onDisk("Ottoline")).toEqual([]);
});

test("an erasure catches a backup that is being made", async () => {
  const { db, own, onDisk, refusalOf } = scene();
  await Promise.all([backUpNow(db, 0), refusalOf({ of: "classNames", classId: own.id })]);
  expect(onDisk("Quillon")).toEqual([]);
});

test("names the backup that it could not change, does the others, and finishes later", async () => {
  const quiet = vi.spyOn(process.stderr, "write").mockImplementation(() => true);
  onTestFinished(() => quiet.mockRestore());
  const { folder, db, authorId, own, onDisk } = scene();
  await backUpIfDue(db, 0);
  const damaged = newBackupPath(folder, "before-restore", 1000);
  writeFileSync(damaged, "Not a database, but it names Xanthe.".repeat(100));
  const { refusal } = await erase(db, authorId, { of: "classNames", classId: own.id }, 0);
  expect(refusal).toEqual({ code: "backupLeft", values: { name: listBackups(folder)[0].name } });
  expect(onDisk("Quillon", "Xanthe")).toEqual(["Xanthe"]);
  rmSync(damaged);
  expect((await eraseFromBackups(db)).ok).toBe(true);
});
