import type { Database } from "@/lib/server/database";

/** SQLite reports a spent quota or a limit on a file's size as a failed write. */
const CODES = /^(ENOSPC|EDQUOT|EFBIG|SQLITE_(FULL|IOERR_(WRITE|SHMSIZE)))$/;
/** Long enough for the page whose request failed to ask why. */
const REMEMBERED_MS = 15_000;

// The launcher and each route get their own copy of this module, but share globalThis.
const shared = globalThis as { quizmasterDiskFullAt?: number };

export function isFullDisk(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return ("code" in error && CODES.test(String(error.code))) || isFullDisk(error.cause);
}

export function noteIfFullDisk(error: unknown, now: number): void {
  if (isFullDisk(error)) shared.quizmasterDiskFullAt = now;
}

export function wasDiskJustFull(now: number): boolean {
  return Math.abs(now - (shared.quizmasterDiskFullAt ?? -Infinity)) < REMEMBERED_MS;
}

/** Runs a write that can wait, and skips it on a full disk. A later request will make it. */
export function unlessDiskIsFull<Value>(db: Database, write: () => Value): Value | undefined {
  // Inside a transaction the error must be thrown, since SQLite may have rolled all of it back.
  if (db.$client.inTransaction) return write();
  try {
    return write();
  } catch (error) {
    if (isFullDisk(error)) return undefined;
    throw error;
  }
}
