import { setTimeout } from "node:timers/promises";
import { and, eq, isNotNull } from "drizzle-orm";
import type { SQL } from "drizzle-orm";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { quizzes } from "@/lib/server/tables/quiz";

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

function erase(db: Database, staged: SQL): Promise<void> {
  const found = db.select({ id: quizzes.id }).from(quizzes).where(staged).all();
  return inSlices(
    db,
    found.map(
      ({ id }) =>
        () =>
          db
            .delete(quizzes)
            .where(and(eq(quizzes.id, id), staged))
            .run(),
    ),
  );
}

export function clearStage(db: Database, stage: string): Promise<void> {
  return erase(db, eq(quizzes.stage, stage));
}

/** Deletes the hidden quizzes that an interrupted import or undo left. It runs at start. */
export function clearAllStages(db: Database): Promise<void> {
  return erase(db, isNotNull(quizzes.stage));
}
