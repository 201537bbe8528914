/** A failure that the user can mend. Its message is printed alone, without a stack trace. */
export class Failure extends Error {}

export function errorCode(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}
