import { noteIfFullDisk } from "@/lib/server/upkeep/full-disk";

type Fields = Record<string, string | number | undefined>;

/** One line of JSON on standard error. */
function log(level: "error" | "warn", event: string, fields: Fields): void {
  process.stderr.write(
    `${JSON.stringify({ time: new Date().toISOString(), level, event, ...fields })}\n`,
  );
}

function rootOf(error: Error): Error {
  return error.cause instanceof Error ? rootOf(error.cause) : error;
}

/**
 * An error's kind and where it arose. Its message is kept only if the system wrote it, since any
 * other may quote a query's values or a request, and so a password or a pupil's answer.
 */
export function describeError(thrown: unknown): Fields {
  if (!(thrown instanceof Error)) return { kind: typeof thrown };
  const error = rootOf(thrown);
  const code = "code" in error ? String(error.code) : undefined;
  const isSystems = code !== undefined && (code.startsWith("SQLITE_") || "syscall" in error);
  const stack = (error.stack ?? "").replace(error.message, "");
  return {
    kind: error.name,
    code,
    message: isSystems ? error.message : undefined,
    stack: stack
      .match(/(?<=^ {4}at ).*$/gm)
      ?.slice(0, 8)
      .join(" < "),
  };
}

export function logError(event: string, thrown: unknown, about: Fields = {}): void {
  noteIfFullDisk(thrown, Date.now());
  log("error", event, { ...about, ...describeError(thrown) });
}

/** A browser that leaves a page in the middle of a request is no fault of the server's. */
function isHangUp(error: Error): boolean {
  return error.message === "aborted" && "code" in error && error.code === "ECONNRESET";
}

/** Redirects the console, where Next and its libraries print whole errors, to the log. */
export function logConsoleErrors(): void {
  for (const level of ["error", "warn"] as const) {
    console[level] = (...parts: unknown[]): void => {
      const error = parts.find((part) => part instanceof Error);
      if (error && isHangUp(error)) return;
      noteIfFullDisk(error, Date.now());
      const words = parts.filter((part) => typeof part === "string").join(" ");
      log(level, "unexpected", error ? describeError(error) : { message: words.slice(0, 200) });
    };
  }
  // The log may be on a full disk, and an unhandled write error would end the process.
  process.stderr.on("error", () => {});
}
