import { resolve } from "node:path";
import envPaths from "env-paths";
import { DATABASE_FILE, openDatabase } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import type { Invocation } from "./command";
import { errorCode, Failure } from "./failure";

const UNWRITABLE = /^(EACCES|EPERM|EROFS|ENOTDIR|EEXIST|ENOENT|SQLITE_(CANTOPEN|READONLY|PERM))/;

export function dataFolder({ options }: Invocation): string {
  const chosen = options.data || process.env.QUIZMASTER_DATA;
  return chosen ? resolve(chosen) : envPaths("quizmaster", { suffix: "" }).data;
}

/** One sentence on why the database would not open, where the cause is one that we know. */
export function explainOpenError(error: unknown, folder: string): string | undefined {
  const code = errorCode(error);
  if (UNWRITABLE.test(code)) {
    return `The data folder ${folder} cannot be written to: choose another with --data DIR or QUIZMASTER_DATA.`;
  }
  if (code === "ENOSPC" || code === "SQLITE_FULL") {
    return `The disk that holds ${folder} is full: free some space and try again.`;
  }
  if (code === "SQLITE_NOTADB" || code === "SQLITE_CORRUPT") {
    return `${DATABASE_FILE} in ${folder} is damaged or is not a database: put a good copy in its place, or choose another folder with --data DIR.`;
  }
  if (code === "ERR_DLOPEN_FAILED" || String(error).includes("Could not locate the bindings")) {
    return "The database driver is not compiled for this Node.js: run `npm rebuild better-sqlite3`, allowing its install script, and try again.";
  }
  return undefined;
}

export function openDataFolder(invocation: Invocation): Database {
  const folder = dataFolder(invocation);
  try {
    return openDatabase(folder, invocation.packageRoot);
  } catch (error) {
    const sentence = explainOpenError(error, folder);
    throw sentence ? new Failure(sentence) : error;
  }
}
