import type { FileRefusal } from "./reading";

/** Thrown from deep inside a file that cannot be read at all. `readQuestions` makes it a refusal. */
export class Unreadable extends Error {
  constructor(readonly code: FileRefusal) {
    super(code);
  }
}
