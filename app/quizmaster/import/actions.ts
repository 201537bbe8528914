"use server";

import { LIBRARY_PATH } from "@/lib/account/next-path";
import { idSchema } from "@/lib/quiz/schema";
import { database } from "@/lib/server/database";
import { changeableBy, findQuiz } from "@/lib/server/quiz/quizzes";
import { undoImport } from "@/lib/server/authoring/import/import-undo";
import { requireAuthor } from "../signed-in";

/** Returns where to go next: the quiz that was open, if it is still there. */
export async function undoRecentImport(importId: string, quizId?: string): Promise<string> {
  const author = await requireAuthor(LIBRARY_PATH);
  await undoImport(database(), author.id, idSchema.parse(importId), Date.now());
  const quiz = quizId && findQuiz(database(), idSchema.parse(quizId), changeableBy(author.id));
  return quiz ? `/quizmaster/quiz/${quiz.id}` : LIBRARY_PATH;
}
