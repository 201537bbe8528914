import { and, desc, eq, gt, inArray } from "drizzle-orm";
import { isLong } from "@/lib/quiz/problems";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { newId } from "@/lib/server/ids";
import { listQuestions, liveIn } from "@/lib/server/quiz/questions";
import { changeableBy, findQuiz, updateQuiz } from "@/lib/server/quiz/quizzes";
import { closeUnanswered } from "@/lib/server/quiz/unanswered";
import { imports } from "@/lib/server/tables/imports";
import type { Addition, Undoing } from "@/lib/server/tables/imports";
import { questions, quizzes } from "@/lib/server/tables/quiz";
import { quizIdsOf } from "./imports";
import { clearStage } from "./staging";

const OFFERED_MS = 60 * 60 * 1000;
const REPORTED_MS = 60 * 1000;

export interface RecentImport {
  id: string;
  count: number;
  draftCount: number;
  quizIds: string[];
  undone: Undoing | null;
}

/** The author's latest import, if it is recent enough to show. */
export function recentImport(
  db: Database,
  authorId: string,
  now: number,
): RecentImport | undefined {
  const latest = db
    .select()
    .from(imports)
    .where(and(eq(imports.authorId, authorId), gt(imports.at, now - OFFERED_MS)))
    .orderBy(desc(imports.at))
    .get();
  if (!latest || (latest.undone && latest.undone.at < now - REPORTED_MS)) return undefined;
  const { id, record, undone } = latest;
  const { count, draftCount = 0 } = record;
  return { id, count, draftCount, quizIds: quizIdsOf(record), undone };
}

/** Returns how many of the added questions stay, because they were edited. */
function takeBack(db: Database, authorId: string, addition: Addition, now: number): number {
  const { quizId, questionIds, version, turnedOnLong } = addition;
  const added = and(liveIn(quizId), inArray(questions.id, questionIds));
  db.update(questions)
    .set({ deletedAt: now })
    .where(and(added, eq(questions.version, version)))
    .run();
  closeUnanswered(db, quizId, questionIds, now);
  const left = listQuestions(db, quizId);
  const quiz = findQuiz(db, quizId, eq(quizzes.ownerId, authorId));
  const changes = turnedOnLong && !left.some(isLong) ? { longQuestions: false } : {};
  if (quiz) updateQuiz(db, quizId, changes, Math.max(now, quiz.updatedAt + 1));
  return left.filter(({ id }) => questionIds.includes(id)).length;
}

/**
 * Removes what an import brought, but for the quizzes and questions that were changed since.
 * Undoing it again changes nothing. Undefined means that the author made no such import.
 */
export async function undoImport(
  db: Database,
  authorId: string,
  importId: string,
  now: number,
): Promise<Undoing | undefined> {
  const itself = and(eq(imports.authorId, authorId), eq(imports.id, importId));
  const stage = newId();
  const undoing = transaction(db, (): Undoing | undefined => {
    const found = db.select().from(imports).where(itself).get();
    if (!found || found.undone) return found?.undone ?? undefined;
    const { created, addition } = found.record;
    const made = inArray(quizzes.id, created);
    db.update(quizzes)
      .set({ stage })
      .where(and(made, eq(quizzes.updatedAt, found.at)))
      .run();
    const kept = db
      .select({ id: quizzes.id })
      .from(quizzes)
      .where(and(made, changeableBy(authorId)));
    const keptQuestions = addition ? takeBack(db, authorId, addition, now) : 0;
    const undone = { at: now, keptQuizzes: kept.all().length, keptQuestions };
    db.update(imports).set({ undone }).where(itself).run();
    return undone;
  });
  await clearStage(db, stage);
  return undoing;
}
