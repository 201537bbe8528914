import { mkdirSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";

export const LOCK_FILE = "quizmaster.lock";

/** Keeps locks referenced, since garbage collection would release them. */
const held = new Set<Sqlite.Database>();

/**
 * Claims a data folder and returns how to give it up, or undefined if another process has it. The
 * lock is the system's own, on an empty file, so it ends with its process however that dies.
 */
export function lockFolder(dataFolder: string): (() => void) | undefined {
  mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
  const lock = new Sqlite(join(dataFolder, LOCK_FILE), { timeout: 0 });
  try {
    lock.pragma("journal_mode = MEMORY");
    lock.exec("begin exclusive");
  } catch (error) {
    lock.close();
    if (error instanceof Sqlite.SqliteError && error.code === "SQLITE_BUSY") return undefined;
    throw error;
  }
  held.add(lock);
  return () => {
    held.delete(lock);
    lock.close();
  };
}
