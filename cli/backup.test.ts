import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { makeInvitation } from "@/lib/server/account/account-links";
import { openDatabase } from "@/lib/server/database";
import { erase } from "@/lib/server/school/classes/erasure";
import { readSetting, secretSetting, writeSetting } from "@/lib/server/settings";
import { backUpIfDue, DAILY_BACKUPS, listBackups } from "@/lib/server/upkeep/backups";
import { conditionOf } from "@/lib/server/upkeep/database-check";
import { lockFolder } from "@/lib/server/upkeep/folder-lock";
import { scratchDatabase, scratchFolder } from "@/testing/database";
import { backup } from "./backup";
import { openDataFolder } from "./data-folder";
import { restore } from "./restore";

const DAY = 86_400_000;
const ROOT = process.cwd();

function on(data, ...words) {
  const quiet = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(() => quiet.mockRestore());
  return { words, options: { data }, packageRoot: ROOT };
}

function folderHolding(mark, packageRoot = ROOT) {
  const folder = scratchFolder();
  const db = openDatabase(folder, packageRoot);
  writeSetting(db, "heartbeat", mark);
  db.$client.close();
  return { folder, file: join(folder, "quizmaster.db") };
}

function query(file, sql) {
  const client = new Sqlite(file);
  const statement = client.prepare(sql);
  const value = statement.reader ? statement.pluck().get() : statement.run();
  client.close();
  return value;
}
const markIn = (file) => query(file, "select value from settings where key = 'heartbeat'");

describe("backup and restore", () => {
  test("copy what was committed while another connection is in the middle of a write", async () => {
    const [folder, copy] = [scratchFolder(), join(scratchFolder(), "copy.db")];
    const db = scratchDatabase(folder);
    writeSetting(db, "heartbeat", "committed");
    db.$client.exec("begin immediate");
    writeSetting(db, "heartbeat", "half done");
    await backup(on(folder, copy));
    expect(markIn(copy)).toBe("committed");
    await expect(backup(on(folder, copy))).rejects.toThrow("exists already");
    await expect(backup(on(folder, join(folder, "no", "such.db")))).rejects.toThrow(
      "Nothing can be written",
    );
    await expect(backup(on(scratchFolder(), "x.db"))).rejects.toThrow("There is no database");
  });

  test("bring back no erased name, from a copy kept elsewhere or an earlier release's", async () => {
    const [folder, released] = [scratchFolder(), join(scratchFolder(), "released.db")];
    const file = join(folder, "quizmaster.db");
    for (const copy of [released, file]) cpSync("fixtures/0.1.0/quizmaster.db", copy);
    const db = openDataFolder(on(folder));
    const pupil = db.$client
      .prepare(
        `select players.id, players.name, owner_id as teacher from players
         join classes on classes.id = group_id join attempts on player_id = players.id`,
      )
      .get();
    await erase(db, pupil.teacher, { of: "pupil", playerId: pupil.id }, 0);
    db.$client.close();
    const nameIn = (copy) => query(copy, `select name from players where id = '${pupil.id}'`);
    expect([released, listBackups(folder)[0].path].map(nameIn)).toEqual([pupil.name, ""]);

    // As when the database is lost, and with it all that it knew of the erasure.
    writeFileSync(file, "damaged");
    await restore(on(folder, released));
    expect(nameIn(file)).toBe("");
    const attempts = "select count(*) from attempts";
    expect(query(file, attempts)).toBe(query(released, attempts));
  });

  test("keep what is replaced, and refuse while the server runs", async () => {
    const [then, now] = [folderHolding("then"), folderHolding("now")];
    const release = lockFolder(now.folder);
    await expect(restore(on(now.folder, then.file))).rejects.toThrow("already running");
    release();
    await restore(on(now.folder, then.file));
    const [kept] = listBackups(now.folder);
    expect([markIn(now.file), markIn(kept.path), kept.kind]).toEqual([
      "then",
      "now",
      "before-restore",
    ]);
  });

  test("bring back no sign-in and no one-time link, which may have ended since", async () => {
    const [folder, copy] = [scratchFolder(), join(scratchFolder(), "copy.db")];
    const secretsOf = (db) => [
      secretSetting(db, "signInSecret"),
      secretSetting(db, "firstAccountToken"),
    ];
    const db = openDatabase(folder, ROOT);
    const secrets = secretsOf(db);
    makeInvitation(db, "", Date.now());
    db.$client.close();
    await backup(on(folder, copy));
    await restore(on(folder, copy));
    expect(secretsOf(scratchDatabase(folder)).filter((one) => secrets.includes(one))).toEqual([]);
    const links = (file) => query(file, "select count(*) from account_links");
    expect([links(copy), links(join(folder, "quizmaster.db"))]).toEqual([1, 0]);
  });

  test.each(["ruined", ""])(
    "mend a file that holds %j from the daily backup, as the refusal says",
    async (left) => {
      const { folder, file } = folderHolding("whole");
      const db = openDatabase(folder, ROOT);
      await backUpIfDue(db, 0);
      db.$client.close();
      writeFileSync(file, left);
      const [{ path }] = listBackups(folder);
      expect(() => openDataFolder(on(folder))).toThrow(`restore "${path}" --data "${folder}"`);
      await restore(on(folder, path));
      expect(markIn(file)).toBe("whole");
    },
  );
});

test.each([
  ["cut short", (file) => writeFileSync(file, readFileSync(file).subarray(0, 20_000)), "damaged"],
  [
    "overwritten in the middle",
    (file) => writeFileSync(file, readFileSync(file).fill(7, 16_384, 40_960)),
    "damaged",
  ],
  ["another program's", (file) => query(file, "drop table __drizzle_migrations"), "Quizmaster"],
  [
    "from a newer release",
    (file) => query(file, "update __drizzle_migrations set created_at = 9e12"),
    "newer",
  ],
])(
  "a database that is %s is neither opened nor restored, and stays as it was",
  async (_, spoil, cause) => {
    const [bad, good] = [folderHolding("bad"), folderHolding("good")];
    spoil(bad.file);
    const before = readFileSync(bad.file);
    expect(() => openDataFolder(on(bad.folder))).toThrow(cause);
    await expect(restore(on(good.folder, bad.file))).rejects.toThrow(cause);
    expect([readFileSync(bad.file).equals(before), markIn(good.file)]).toEqual([true, "good"]);
  },
);

test("an older database is backed up as it was before it is upgraded", () => {
  const olderRoot = scratchFolder();
  mkdirSync(join(olderRoot, "drizzle"));
  cpSync("drizzle", join(olderRoot, "drizzle"), { recursive: true });
  const journal = JSON.parse(readFileSync("drizzle/meta/_journal.json", "utf8"));
  writeFileSync(
    join(olderRoot, "drizzle/meta/_journal.json"),
    JSON.stringify({ ...journal, entries: journal.entries.slice(0, 1) }),
  );
  const { folder, file } = folderHolding("old", olderRoot);

  const db = openDataFolder(on(folder));
  expect(readSetting(db, "heartbeat")).toBe("old");
  db.$client.close();
  const conditions = [file, ...listBackups(folder).map(({ path }) => path)].map((path) =>
    conditionOf(path, ROOT, "integrity_check"),
  );
  expect(conditions).toEqual(["current", "older"]);
});

test("a backup is taken once a day, and the latest few are kept", async () => {
  const folder = scratchFolder();
  const db = scratchDatabase(folder);
  const taken = [];
  for (const days of [0, 0.9, 1, 2, 3, 4, 30, 30.5]) taken.push(await backUpIfDue(db, days * DAY));
  expect(taken).toEqual([true, false, true, true, true, true, true, false]);
  expect(listBackups(folder).map(({ at }) => at / DAY)).toEqual(
    [30, 4, 3, 2, 1].slice(0, DAILY_BACKUPS),
  );
});
