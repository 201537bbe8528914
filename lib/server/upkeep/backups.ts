import {
  closeSync,
  createReadStream,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { copyFile, open, rename, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import Sqlite from "better-sqlite3";
import type { Database } from "@/lib/server/database";
import { newId } from "@/lib/server/ids";
import { flushFile, flushFolder } from "./flush";

const BACKUP_KINDS = ["daily", "manual", "before-upgrade", "before-restore"] as const;
export type BackupKind = (typeof BACKUP_KINDS)[number];

export const DAILY_BACKUPS = 5;
const DAY_MS = 24 * 60 * 60 * 1000;
const UNFINISHED = ".unfinished";
const NAME = /^([a-z-]+)-(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)(\d\d)Z(?:-\d+)?\.db$/;

export interface Backup {
  name: string;
  path: string;
  kind: BackupKind;
  at: number;
  bytes: number;
}

function folderOf(dataFolder: string): string {
  return join(dataFolder, "backups");
}

/** A path that no file has yet. Its name has no colons, which Windows forbids. */
export function newBackupPath(dataFolder: string, kind: BackupKind, now: number): string {
  mkdirSync(folderOf(dataFolder), { recursive: true, mode: 0o700 });
  const stem = join(
    folderOf(dataFolder),
    `${kind}-${new Date(now).toISOString().replace(/:|\.\d+/g, "")}`,
  );
  let path = `${stem}.db`;
  for (let copy = 2; existsSync(path); copy++) path = `${stem}-${copy}.db`;
  return path;
}

/** The newest first. */
export function listBackups(dataFolder: string): Backup[] {
  const folder = folderOf(dataFolder);
  return (existsSync(folder) ? readdirSync(folder) : [])
    .flatMap((name): Backup | [] => {
      const [, named, day, ...time] = NAME.exec(name) ?? [];
      const [kind, path] = [BACKUP_KINDS.find((one) => one === named), join(folder, name)];
      return kind
        ? {
            name,
            path,
            kind,
            at: Date.parse(`${day}T${time.join(":")}Z`),
            bytes: statSync(path).size,
          }
        : [];
    })
    .sort((one, other) => other.at - one.at);
}

/** Streams a backup as it is read, since it may be larger than the free memory. */
export function readBackup({ path }: Backup): ReadableStream<Uint8Array> {
  let pieces: AsyncIterator<Uint8Array> | undefined;
  return new ReadableStream(
    {
      async pull(controller) {
        // Opened only when read, since the reply to a HEAD request is neither read nor cancelled.
        pieces ??= createReadStream(path)[Symbol.asyncIterator]();
        const piece = await pieces.next();
        if (piece.done) controller.close();
        else controller.enqueue(piece.value);
      },
      cancel: async () => void (await pieces?.return?.()),
    },
    { highWaterMark: 0 },
  );
}

/** Creates the copy empty and readable only by its owner, since it will hold the sign-in secret. */
function beginCopy(destination: string): string {
  const draft = `${destination}.${newId()}${UNFINISHED}`;
  closeSync(openSync(draft, "wx", 0o600));
  return draft;
}

/** A copy gets its name only once it is whole and on disk. */
function finishCopy(draft: string, destination: string): void {
  flushFile(draft);
  renameSync(draft, destination);
  flushFolder(dirname(destination));
}

/** The database as it stood at one moment, whatever another process is writing to it. */
export function copyDatabase(file: string, destination: string): void {
  const source = new Sqlite(file, { readonly: true, fileMustExist: true });
  let draft: string | undefined;
  try {
    draft = beginCopy(destination);
    source.prepare("vacuum into ?").run(draft);
    finishCopy(draft, destination);
  } finally {
    source.close();
    if (draft) rmSync(draft, { force: true });
  }
}

/**
 * Flushes a file again and again while it is being written. Otherwise SQLite's last step would
 * flush all of it on the server's thread.
 */
async function flushDuring(file: string, writing: Promise<unknown>): Promise<void> {
  let isWritten = false;
  const settled = Promise.allSettled([writing]).then(() => (isWritten = true));
  const handle = await open(file, "r+");
  try {
    do await handle.sync();
    while (!isWritten);
  } finally {
    await settled;
    await handle.close();
  }
  await writing;
}

/** Like `copyDatabase`, but a few pages at a time, so that the server's games do not wait. */
async function copyWhileServing(db: Database, destination: string): Promise<void> {
  const draft = beginCopy(destination);
  try {
    await flushDuring(draft, db.$client.backup(draft));
    const copy = new Sqlite(draft);
    // Without WAL the backup is a single file, which opens on a read-only disk too.
    copy.pragma("journal_mode = DELETE");
    copy.close();
    finishCopy(draft, destination);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Changes a copy and then swaps it in, so that a download under way gets one whole file. */
export async function changeBackup(path: string, change: (draft: string) => void): Promise<void> {
  const draft = beginCopy(path);
  try {
    await copyFile(path, draft);
    // Syncs here, asynchronously, or `change` would block every game while the file is flushed.
    const copied = await open(draft, "r+");
    await copied.sync().finally(() => copied.close());
    change(draft);
    // Freeing the old file takes time too. SQLite has already flushed the new one.
    await rename(draft, path);
    flushFolder(dirname(path));
  } finally {
    rmSync(draft, { force: true });
  }
}

// The launcher and the actions each get their own copy of this module, but share globalThis.
const shared = globalThis as { quizmasterBackupWork?: Promise<unknown> };

/** Queues work on the backups, or an erasure could miss a backup that is being made. */
export function inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
  const done = (shared.quizmasterBackupWork ?? Promise.resolve()).then(work);
  shared.quizmasterBackupWork = done.catch(() => {});
  return done;
}

/** Deletes the partial copies that a crash has left. */
export function clearUnfinished(dataFolder: string): void {
  const folder = folderOf(dataFolder);
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    if (name.includes(UNFINISHED)) rmSync(join(folder, name), { force: true });
  }
}

export function dataFolderOf(db: Database): string {
  return dirname(db.$client.name);
}

async function takeManualBackup(db: Database, now: number): Promise<string> {
  const dataFolder = dataFolderOf(db);
  const earlier = listBackups(dataFolder).filter(({ kind }) => kind === "manual");
  const destination = newBackupPath(dataFolder, "manual", now);
  await copyWhileServing(db, destination);
  for (const { path } of earlier) await rm(path, { force: true });
  return basename(destination);
}

async function takeDailyBackup(db: Database, now: number): Promise<boolean> {
  const dataFolder = dataFolderOf(db);
  const daily = listBackups(dataFolder).filter(({ kind }) => kind === "daily");
  // A backup dated in the future, by a wrong clock, must not delay all later ones.
  if (daily.some(({ at }) => Math.abs(now - at) < DAY_MS)) return false;
  const destination = newBackupPath(dataFolder, "daily", now);
  clearUnfinished(dataFolder);
  await copyWhileServing(db, destination);
  for (const { path } of daily.slice(DAILY_BACKUPS - 1)) await rm(path, { force: true });
  // A manual backup expires with the daily ones, so that deleted data does not linger in it.
  for (const { kind, at, path } of listBackups(dataFolder)) {
    if (kind === "manual" && now - at >= DAILY_BACKUPS * DAY_MS) await rm(path, { force: true });
  }
  return true;
}

/** Takes a manual backup, which replaces the last one, and returns its name. */
export function backUpNow(db: Database, now: number): Promise<string> {
  return inTurn(() => takeManualBackup(db, now));
}

/** Takes the day's backup if it is due, and only then deletes the oldest. True if it took one. */
export function backUpIfDue(db: Database, now: number): Promise<boolean> {
  return inTurn(() => takeDailyBackup(db, now));
}
