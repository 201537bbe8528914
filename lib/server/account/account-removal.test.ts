import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { ok, refuse } from "@/lib/common/result";
import { applyChange } from "@/lib/server/authoring/library/library";
import { setShared } from "@/lib/server/authoring/sharing/sharing";
import { showPlays } from "@/lib/server/play/games";
import { erase } from "@/lib/server/school/classes/erasure";
import { accounts } from "@/lib/server/tables/account";
import { joinAsGuest, ScratchClass } from "@/testing/class";
import { scratchAuthor, scratchDatabase, scratchFolder } from "@/testing/database";
import { scratchQuiz } from "@/testing/quiz";
import { ScratchRoom } from "@/testing/room";
import { scratchShow } from "@/testing/show";
import { makeResetLink } from "./account-links";
import { removeAccount } from "./account-removal";
import { listColleagues } from "./colleagues";
import { findSignedIn, startSignIn } from "./sign-ins";

/** A class with a room, a room without a class, a shared quiz and one in the bin. */
function addTeacher(db, [listed, guest, loose]) {
  const id = scratchAuthor(db);
  const room = new ScratchClass(db, id, [listed]).room();
  room.join(listed).begin().play({ Peru: "Lima" });
  joinAsGuest(room, guest);
  new ScratchRoom(db, id).start().join(loose).begin().play({ Peru: "Lima" });
  setShared(db, id, scratchQuiz(db, id, ["Shared?"]), true);
  applyChange(db, id, { type: "bin", quizId: scratchQuiz(db, id, ["Binned?"]) }, "copy", 0);
  makeResetLink(db, id, 0);
  return id;
}

function everyRow(db) {
  const tables = db.$client
    .pragma("main.table_list")
    .filter(({ name }) => name !== "sqlite_schema");
  return Object.fromEntries(
    tables.map(({ name }) => [name, db.$client.prepare(`select * from "${name}"`).all()]),
  );
}

function onDisk(folder, texts) {
  const bytes = Buffer.concat(readdirSync(folder).map((file) => readFileSync(join(folder, file))));
  return texts.filter((text) => bytes.includes(text));
}

const NAMES = ["Quillon", "Yevgeny", "Wilhelmina"];

test("counts what each account holds", () => {
  const db = scratchDatabase();
  const [busy, idle] = [addTeacher(db, NAMES), scratchAuthor(db)];
  const holdings = Object.fromEntries(listColleagues(db).map((one) => [one.id, one.holdings]));
  expect(holdings).toEqual({
    [busy]: { quizzes: 3, binned: 1, classes: 1, rooms: 2 },
    [idle]: { quizzes: 0, binned: 0, classes: 0, rooms: 0 },
  });
});

test("leaves every table as it was before the account, and no pupil's name in the file", async () => {
  const folder = scratchFolder();
  const db = scratchDatabase(folder);
  addTeacher(db, ["Xanthe", "Zebedee", "Ottoline"]);
  const before = everyRow(db);
  const leaving = addTeacher(db, NAMES);
  expect(onDisk(folder, NAMES)).toEqual(NAMES);
  expect(await removeAccount(db, leaving)).toEqual(ok(null));
  expect(everyRow(db)).toEqual(before);
  expect(onDisk(folder, [...NAMES, "Xanthe"])).toEqual(["Xanthe"]);
});

test("ends the sign-ins first, and lets other work in between rooms", async () => {
  const db = scratchDatabase();
  const id = addTeacher(db, NAMES);
  const key = startSignIn(db, { id, generation: 1 }, 0);
  const removing = removeAccount(db, id);
  const roomsSeen = new Set();
  for (let left = listColleagues(db); left.length > 0; left = listColleagues(db)) {
    if (findSignedIn(db, key, 0)) expect(left[0].holdings.rooms).toBe(2);
    roomsSeen.add(left[0].holdings.rooms);
    await nextTurn();
  }
  await removing;
  expect([...roomsSeen]).toEqual([2, 1, 0]);
});

test("keeps a family's show of the author's quiz whole", async () => {
  const db = scratchDatabase();
  const playId = scratchShow(db, "tablet");
  const before = showPlays.state(db, playId, 0);
  await removeAccount(db, listColleagues(db)[0].id);
  expect(everyRow(db).quizzes).toEqual([]);
  expect(everyRow(db).snapshots).not.toEqual([]);
  expect(before).toBeDefined();
  expect(showPlays.state(db, playId, 0)).toEqual(before);
});

test("says when a reader keeps the names in the file, from which they can be cleared later", async () => {
  const folder = scratchFolder();
  const [db, reader] = [scratchDatabase(folder), scratchDatabase(folder)];
  const id = addTeacher(db, NAMES);
  reader.$client.exec("begin; select * from players");
  expect(await removeAccount(db, id)).toEqual(refuse("fileBusy"));
  reader.$client.exec("commit");
  expect(await erase(db, "the admin", { of: "leftovers" }, 0)).toEqual(ok(null));
  expect(onDisk(folder, NAMES)).toEqual([]);
});

test("refuses to remove the admin, or an account that is gone", async () => {
  const db = scratchDatabase();
  const id = scratchAuthor(db);
  const key = startSignIn(db, { id, generation: 1 }, 0);
  db.update(accounts).set({ isAdmin: true }).run();
  expect(await removeAccount(db, id)).toEqual(refuse("ownAccount"));
  expect(await removeAccount(db, "nobody")).toEqual(refuse("accountGone"));
  expect(findSignedIn(db, key, 0)).toBeDefined();
});
