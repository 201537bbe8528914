import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { DATABASE_FILE, openDatabase } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { newId } from "@/lib/server/ids";
import { accounts } from "@/lib/server/tables/account";

/** For tests: a folder that is removed when the test ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "quizmaster-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Migrating takes longer than most tests, so it is done once and the file is copied. */
let migrated: Buffer | undefined;

/** For tests: a real, migrated SQLite file that is closed when the test ends. */
export function scratchDatabase(folder = scratchFolder()): Database {
  const file = join(folder, DATABASE_FILE);
  const isNew = existsSync(folder) && !existsSync(file);
  if (isNew && migrated) writeFileSync(file, migrated);
  const db = openDatabase(folder, process.cwd());
  if (isNew) migrated ??= db.$client.serialize();
  onTestFinished(() => void db.$client.close());
  return db;
}

/** For tests: the id of an account that nobody can sign in to, made without the slow hash. */
export function scratchAuthor(db: Database): string {
  const id = newId();
  db.insert(accounts)
    .values({ id, name: id, nameKey: id, passwordHash: "", isAdmin: false, createdAt: 0 })
    .run();
  return id;
}
