import { existsSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import envPaths from "env-paths";
import { DATABASE_FILE, openDatabase } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { copyDatabase, listBackups, newBackupPath } from "@/lib/server/upkeep/backups";
import { conditionOf } from "@/lib/server/upkeep/database-check";
import type { Condition } from "@/lib/server/upkeep/database-check";
import { lockFolder } from "@/lib/server/upkeep/folder-lock";
import { isFullDisk } from "@/lib/server/upkeep/full-disk";
import type { Invocation } from "./command";
import { errorCode, Failure } from "./failure";
import { makeDataPrivate } from "./private-files";

const UNWRITABLE = /^(EACCES|EPERM|EROFS|ENOTDIR|EEXIST|ENOENT|SQLITE_(CANTOPEN|READONLY|PERM))/;

export function dataFolder({ options }: Invocation): string {
  const chosen = options.data || process.env.QUIZMASTER_DATA;
  return chosen ? resolve(chosen) : envPaths("quizmaster", { suffix: "" }).data;
}

function damagedSentence(folder: string): string {
  const [latest] = listBackups(folder).filter(({ kind }) => kind !== "before-restore");
  return `${DATABASE_FILE} in ${folder} is damaged or is not Quizmaster's, and was left as it is: run \`quizmaster restore ${latest ? `"${latest.path}"` : "FILE"} --data "${folder}"\`, or choose another folder with --data DIR.`;
}

/** SQLite takes an emptied file for a new one, whose daily backups would replace the good ones. */
function wasEmptied(file: string, folder: string): boolean {
  if (statSync(file).size > 0) return false;
  return existsSync(`${file}-wal`) || listBackups(folder).length > 0;
}

function conditionIn(folder: string, packageRoot: string): Condition {
  const file = join(folder, DATABASE_FILE);
  if (!existsSync(file)) return "empty";
  return wasEmptied(file, folder) ? "damaged" : conditionOf(file, packageRoot, "quick_check");
}

/** One sentence on why the database would not open, where the cause is one that we know. */
function explainOpenError(error: unknown, folder: string): string | undefined {
  const code = errorCode(error);
  if (UNWRITABLE.test(code)) {
    return `The data folder ${folder} cannot be written to: choose another with --data DIR or QUIZMASTER_DATA.`;
  }
  if (isFullDisk(error)) {
    return `The disk that holds ${folder} is full: free some space and try again.`;
  }
  if (code === "SQLITE_NOTADB" || code === "SQLITE_CORRUPT") {
    return damagedSentence(folder);
  }
  return undefined;
}

/** The error as a `Failure`, where its cause is one that the user can mend. */
export function explain(error: unknown, folder: string): unknown {
  const sentence = explainOpenError(error, folder);
  return sentence ? new Failure(sentence) : error;
}

export function explained<Value>(folder: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw explain(error, folder);
  }
}

/** Locks the data folder, for work that must run alone: serving, restoring and upgrading. */
export function claimDataFolder(invocation: Invocation, advice = "stop it first"): () => void {
  const folder = dataFolder(invocation);
  const release = explained(folder, () => lockFolder(folder));
  if (release) return release;
  throw new Failure(`Quizmaster is already running on ${folder}: ${advice}.`);
}

/** Opens the database, backing it up before an upgrade. An unusable one is left untouched. */
export function openDataFolder(invocation: Invocation, isClaimed = false): Database {
  const { packageRoot } = invocation;
  const folder = dataFolder(invocation);
  const file = join(folder, DATABASE_FILE);
  return explained(folder, () => {
    makeDataPrivate(folder);
    const condition = conditionIn(folder, packageRoot);
    if (condition === "damaged" || condition === "foreign")
      throw new Failure(damagedSentence(folder));
    if (condition === "newer") {
      throw new Failure(
        `${DATABASE_FILE} in ${folder} is from a newer Quizmaster, and was left as it is: install that release, or restore an older backup.`,
      );
    }
    if (condition !== "older") return openDatabase(folder, packageRoot);
    // The older release may still be serving it.
    const release = isClaimed ? undefined : claimDataFolder(invocation);
    try {
      copyDatabase(file, newBackupPath(folder, "before-upgrade", Date.now()));
      return openDatabase(folder, packageRoot);
    } finally {
      release?.();
    }
  });
}
