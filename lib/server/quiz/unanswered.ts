import { and, asc, eq, inArray, isNull, lt } from "drizzle-orm";
import type { SQL } from "drizzle-orm";
import type { QuestionContent } from "@/lib/quiz/quiz";
import type { Unanswered } from "@/lib/quiz/unanswered";
import type { Database } from "@/lib/server/database";
import { questions, unanswered } from "@/lib/server/tables/quiz";
import { listQuestions, liveIn } from "./questions";

/** The condition for a quiz's drafts, less the completed and the deleted ones. */
export function waitingIn(quizId: string): SQL | undefined {
  return and(eq(unanswered.quizId, quizId), isNull(unanswered.closedAt));
}

export function listUnanswered(db: Database, quizId: string): Unanswered[] {
  const before = and(liveIn(quizId), lt(questions.position, unanswered.position));
  return db
    .select({ id: unanswered.id, content: unanswered.content, at: db.$count(questions, before) })
    .from(unanswered)
    .where(waitingIn(quizId))
    .orderBy(asc(unanswered.position))
    .all();
}

/** A quiz's questions, with its drafts in their places. */
export function listWithUnanswered(db: Database, quizId: string): QuestionContent[] {
  return listUnanswered(db, quizId).reduceRight<QuestionContent[]>(
    (all, { at, content }) => all.toSpliced(at, 0, content),
    listQuestions(db, quizId),
  );
}

export function closeUnanswered(db: Database, quizId: string, ids: string[], now: number): void {
  db.update(unanswered)
    .set({ closedAt: now })
    .where(and(waitingIn(quizId), inArray(unanswered.id, ids)))
    .run();
}
