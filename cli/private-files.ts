import { chmodSync, statSync } from "node:fs";
import { join } from "node:path";
import { DATABASE_FILE } from "@/lib/server/database";
import { listBackups } from "@/lib/server/upkeep/backups";
import { ERASURE_LOG_FILE } from "@/lib/server/upkeep/erasure-log";
import { LOCK_FILE } from "@/lib/server/upkeep/folder-lock";

const OWNER = 0o700;
const OTHERS = 0o077;
const SQLITE_ENDINGS = ["", "-wal", "-shm"];

function closeToOthers(file: string): void {
  const mode = statSync(file, { throwIfNoEntry: false })?.mode ?? 0;
  if ((mode & OTHERS) === 0) return;
  try {
    chmodSync(file, mode & OWNER);
  } catch {
    // A memory stick may not support permissions, so this only warns.
    console.error(
      `Other users may be able to read ${file}, which is not yours or is on a disk that cannot prevent it.`,
    );
  }
}

/**
 * Makes the data files private, since copied-in or older ones may not be. The folder and anything
 * else in it are left alone, since they may serve other purposes too.
 */
export function makeDataPrivate(dataFolder: string): void {
  const databases = [
    join(dataFolder, DATABASE_FILE),
    join(dataFolder, ERASURE_LOG_FILE),
    ...listBackups(dataFolder).map(({ path }) => path),
  ];
  for (const file of databases) for (const ending of SQLITE_ENDINGS) closeToOthers(file + ending);
  closeToOthers(join(dataFolder, LOCK_FILE));
}
