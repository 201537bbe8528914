import { setTimeout } from "node:timers/promises";
import { transaction } from "./database";
import type { Database } from "./database";

/** The length of one transaction, and so about the longest that a game has to wait. */
const SLICE_MS = 15;
const PAUSE_MS = 4;

/** Takes the steps in short transactions, and lets other requests in between them. */
export async function inSlices(
  db: Database,
  steps: (() => unknown)[],
  onProgress?: (share: number) => void,
): Promise<void> {
  let done = 0;
  while (done < steps.length) {
    const end = performance.now() + SLICE_MS;
    transaction(db, () => {
      do steps[done++]?.();
      while (done < steps.length && performance.now() < end);
    });
    onProgress?.(done / steps.length);
    // A real pause lets a request finish, which takes several turns of the event loop.
    await setTimeout(PAUSE_MS);
  }
}

/** Likewise for steps that store nothing. `since` is when the work that led up to them began. */
export async function inTurns<Value>(steps: (() => Value)[], since: number): Promise<Value[]> {
  const values: Value[] = [];
  for (const step of steps) {
    if (performance.now() - since >= SLICE_MS) {
      await setTimeout(PAUSE_MS);
      since = performance.now();
    }
    values.push(step());
  }
  return values;
}
