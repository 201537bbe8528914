import type { FileRefusal } from "./reading";

/** Thrown when a file cannot be read at all. `readQuestions` turns it into a refusal. */
export class Unreadable extends Error {
  constructor(readonly code: FileRefusal) {
    super(code);
  }
}
