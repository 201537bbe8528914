type Fields = Record<string, string | number | undefined>;

/** One line of JSON on standard error. */
function log(event: string, fields: Fields): void {
  process.stderr.write(
    `${JSON.stringify({ time: new Date().toISOString(), level: "error", event, ...fields })}\n`,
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

export function logError(event: string, thrown: unknown): void {
  log(event, describeError(thrown));
}

/** Next and its libraries report errors through the console, whole. This sends them by the log. */
export function logConsoleErrors(): void {
  console.error = (...parts: unknown[]): void => {
    const error = parts.find((part) => part instanceof Error);
    if (error) logError("unexpected", error);
    else
      log("unexpected", {
        message: parts
          .filter((part) => typeof part === "string")
          .join(" ")
          .slice(0, 200),
      });
  };
}
