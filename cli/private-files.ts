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
    // A memory stick may keep no permissions, and that is no reason to stop a lesson.
    console.error(
      `Other users may be able to read ${file}, which is not yours or is on a disk that cannot prevent it.`,
    );
  }
}

/**
 * For files that were copied in, or left by an earlier release. The folder itself and anything else
 * in it stay as they are, since they may serve other purposes too.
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
