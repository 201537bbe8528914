import { closeSync, fsyncSync, openSync } from "node:fs";

function flush(path: string, access: "r" | "r+"): void {
  const handle = openSync(path, access);
  try {
    fsyncSync(handle);
  } finally {
    closeSync(handle);
  }
}

/** Returns once the disk has the file's bytes. */
export function flushFile(file: string): void {
  flush(file, "r+");
}

/** Flushes a folder's entries where possible. Windows and some network shares refuse. */
export function flushFolder(folder: string): void {
  try {
    flush(folder, "r");
  } catch {
    // The files themselves are whole, and the system writes their names soon.
  }
}
