import { createReadStream, statSync, writeFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { LIMITS } from "@/lib/quiz/limits";
import { errorCode, Failure } from "./failure";

const CAUSES = new Map(
  Object.entries({
    EISDIR: "it is a folder, not a file",
    EACCES: "you do not have permission",
    EPERM: "you do not have permission",
    EBUSY: "another program has it open",
    EROFS: "its disk is read-only",
    ENOSPC: "the disk is full",
    ENOTDIR: "a part of its path is not a folder",
    ENAMETOOLONG: "its name is too long",
  }),
);

function causeOf(error: unknown, whenMissing: string): string {
  const code = errorCode(error);
  return code === "ENOENT" ? whenMissing : (CAUSES.get(code) ?? String(error));
}

/** Stops one byte past the limit, which is enough for the reader to refuse it. */
export async function readInput(path: string): Promise<Buffer> {
  try {
    return await buffer(createReadStream(path, { end: LIMITS.uploadBytes }));
  } catch (error) {
    throw new Failure(`${path} cannot be read: ${causeOf(error, "there is no such file")}.`);
  }
}

export function isSameFile(path: string, otherPath: string): boolean {
  try {
    const [one, other] = [statSync(path, { bigint: true }), statSync(otherPath, { bigint: true })];
    return one.isFile() && one.dev === other.dev && one.ino === other.ino;
  } catch {
    // A bad path is reported later, when the file is read or written.
    return false;
  }
}

/** Writes to the file, or without one to standard output. Resolves once all is written. */
export async function writeOutput(file: Blob, path: string | undefined): Promise<void> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    if (path !== undefined) return writeFileSync(path, bytes);
    await new Promise<void>((resolve, reject) => {
      process.stdout.once("error", reject);
      process.stdout.write(bytes, (error) => (error ? reject(error) : resolve()));
    });
  } catch (error) {
    // A reader that has seen enough, such as `head`, is no failure.
    if (errorCode(error) === "EPIPE") return;
    const cause = causeOf(error, "its folder does not exist");
    throw new Failure(`${path ?? "The output"} cannot be written: ${cause}.`);
  }
}
