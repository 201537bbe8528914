import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scratchAuthor, scratchDatabase, scratchFolder } from "@/testing/database";
import { backUpIfDue, backUpNow, DAILY_BACKUPS, listBackups, readBackup } from "./backups";

const DAY = 86_400_000;

test("keeps the admin's latest backup alone, and no longer than a daily one", async () => {
  const folder = scratchFolder();
  const db = scratchDatabase(folder);
  const manual = () => listBackups(folder).filter(({ kind }) => kind === "manual");
  await backUpNow(db, 0);
  const name = await backUpNow(db, 0);
  await backUpIfDue(db, (DAILY_BACKUPS - 1) * DAY);
  expect(manual()).toMatchObject([{ name }]);
  await backUpIfDue(db, DAILY_BACKUPS * DAY);
  expect(manual()).toEqual([]);
});

test("streams the whole of a fresh backup, with the latest change in it", async () => {
  const folder = scratchFolder();
  const db = scratchDatabase(folder);
  const authorId = scratchAuthor(db);
  await backUpNow(db, 0);
  const [backup] = listBackups(folder);
  const streamed = Buffer.from(await new Response(readBackup(backup)).arrayBuffer());
  expect(streamed.equals(readFileSync(backup.path))).toBe(true);
  expect(streamed.includes(authorId)).toBe(true);
});
