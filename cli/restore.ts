import { chmodSync, copyFileSync, existsSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { endRestoredAccess } from "@/lib/server/account/restored-access";
import { DATABASE_FILE } from "@/lib/server/database";
import { copyDatabase, newBackupPath } from "@/lib/server/upkeep/backups";
import { eraseFromCopy } from "@/lib/server/upkeep/copy-erasure";
import { conditionOf } from "@/lib/server/upkeep/database-check";
import type { Condition } from "@/lib/server/upkeep/database-check";
import { readErasures } from "@/lib/server/upkeep/erasure-log";
import { flushFile, flushFolder } from "@/lib/server/upkeep/flush";
import type { Invocation } from "./command";
import { claimDataFolder, dataFolder, explained } from "./data-folder";
import { Failure } from "./failure";
import { makeDataPrivate } from "./private-files";

const OBJECTIONS: Partial<Record<Condition, string>> = {
  damaged: "is damaged or is not a database",
  empty: "is empty",
  foreign: "is not a Quizmaster database",
  newer: "is from a newer Quizmaster: install that release first",
};

/** Saves the old database byte for byte, with its WAL file, since it may well be damaged. */
function keep(file: string, folder: string): string | undefined {
  if (!existsSync(file)) return undefined;
  const kept = newBackupPath(folder, "before-restore", Date.now());
  for (const ending of ["-wal", ""].filter((one) => existsSync(file + one))) {
    copyFileSync(file + ending, kept + ending);
    // A copy takes its original's permissions, and a read-only one could not be flushed.
    chmodSync(kept + ending, 0o600);
    flushFile(kept + ending);
  }
  flushFolder(dirname(kept));
  return kept;
}

function replaceDatabase(source: string, folder: string): string | undefined {
  const file = join(folder, DATABASE_FILE);
  const incoming = `${file}.restored`;
  try {
    makeDataPrivate(folder);
    copyDatabase(source, incoming);
    endRestoredAccess(incoming);
    eraseFromCopy(incoming, readErasures(folder, "all"));
    flushFile(incoming);
    const kept = keep(file, folder);
    // SQLite would apply the old WAL file to the new database.
    for (const ending of ["-wal", "-shm"]) rmSync(file + ending, { force: true });
    renameSync(incoming, file);
    flushFolder(folder);
    return kept;
  } finally {
    rmSync(incoming, { force: true });
  }
}

export async function restore(invocation: Invocation): Promise<void> {
  const [named, ...extra] = invocation.words;
  if (!named || extra.length > 0) throw new Failure("Use `quizmaster restore FILE`.");
  const [folder, source] = [dataFolder(invocation), resolve(named)];
  if (!existsSync(source) || !statSync(source).isFile())
    throw new Failure(`There is no file ${source}.`);
  const objection = OBJECTIONS[conditionOf(source, invocation.packageRoot, "integrity_check")];
  if (objection) throw new Failure(`${source} ${objection}. Nothing was changed.`);

  const release = claimDataFolder(invocation);
  try {
    const kept = explained(folder, () => replaceDatabase(source, folder));
    console.log(
      `Restored ${source} into ${folder}.${kept ? ` What it replaced is kept as ${kept}.` : ""} Authors must sign in again.`,
    );
  } finally {
    release();
  }
}
