import { and, eq, isNotNull } from "drizzle-orm";
import type { SQL } from "drizzle-orm";
import type { Database } from "@/lib/server/database";
import { inSlices } from "@/lib/server/slices";
import { quizzes } from "@/lib/server/tables/quiz";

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
