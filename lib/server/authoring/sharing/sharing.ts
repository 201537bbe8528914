import { eq } from "drizzle-orm";
import { nameForCopy } from "@/lib/authoring/library/names";
import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { hashOf, newId } from "@/lib/server/ids";
import { listQuestions } from "@/lib/server/quiz/questions";
import { changeableBy, createQuiz, findQuiz, selectQuizzes } from "@/lib/server/quiz/quizzes";
import type { StoredQuiz } from "@/lib/server/quiz/quizzes";
import { accounts } from "@/lib/server/tables/account";
import { quizzes, shareLinks } from "@/lib/server/tables/quiz";

export interface SharedQuiz {
  quiz: StoredQuiz;
  owner: { id: string; name: string };
}

export interface Taking {
  token: string;
  /** Made when the page is rendered, so that pressing twice on one page makes one copy. */
  visitId: string;
}

export function shareTokenOf(db: Database, quizId: string): string | undefined {
  return db.select().from(shareLinks).where(eq(shareLinks.quizId, quizId)).get()?.token;
}

/** A quiz has one link at a time. Sharing it again after withdrawing makes a different link. */
export function setShared(
  db: Database,
  authorId: string,
  quizId: string,
  isShared: boolean,
): Result<null, "quizGone"> {
  if (!findQuiz(db, quizId, changeableBy(authorId))) return refuse("quizGone");
  if (isShared)
    db.insert(shareLinks).values({ quizId, token: newId() }).onConflictDoNothing().run();
  else db.delete(shareLinks).where(eq(shareLinks.quizId, quizId)).run();
  return ok(null);
}

/** Undefined if the link is withdrawn, or the quiz is in the bin. */
export function findShared(db: Database, token: string): SharedQuiz | undefined {
  const link = db
    .select({ quizId: shareLinks.quizId, owner: { id: accounts.id, name: accounts.name } })
    .from(shareLinks)
    .innerJoin(quizzes, eq(quizzes.id, shareLinks.quizId))
    .innerJoin(accounts, eq(accounts.id, quizzes.ownerId))
    .where(eq(shareLinks.token, token))
    .get();
  const quiz = link && findQuiz(db, link.quizId, changeableBy(link.owner.id));
  return quiz && { quiz, owner: link.owner };
}

/** The quiz's own name, unless the author already has a quiz called that. */
export function nameInLibrary(
  db: Database,
  authorId: string,
  name: string,
  copyWord: string,
): string {
  const taken = selectQuizzes(db, changeableBy(authorId)).map((quiz) => quiz.name);
  return taken.includes(name) ? nameForCopy(name, copyWord, taken) : name;
}

/** Returns the id of the author's own private copy, which stands in no folder. */
export function takeCopy(
  db: Database,
  authorId: string,
  { token, visitId }: Taking,
  copyWord: string,
  now: number,
): Result<string, "linkDead"> {
  const copyId = hashOf(JSON.stringify([authorId, token, visitId])).slice(0, newId().length);
  return transaction(db, () => {
    if (findQuiz(db, copyId, eq(quizzes.ownerId, authorId))) return ok(copyId);
    const quiz = findShared(db, token)?.quiz;
    if (!quiz) return refuse("linkDead");
    const name = nameInLibrary(db, authorId, quiz.name, copyWord);
    const copy = { ...quiz, name, folder: "", questions: listQuestions(db, quiz.id) };
    return ok(createQuiz(db, authorId, copy, now, copyId));
  });
}
