import { and, eq, isNotNull, isNull, or } from "drizzle-orm";
import { collect } from "@/lib/common/collect";
import { totalMarks } from "@/lib/quiz/types/types";
import type { Stock } from "@/lib/school/opening/ways";
import type { Database } from "@/lib/server/database";
import { questionColumns } from "@/lib/server/quiz/questions";
import { readableBy, selectQuizzes } from "@/lib/server/quiz/quizzes";
import type { StoredQuiz } from "@/lib/server/quiz/quizzes";
import { questions, quizzes } from "@/lib/server/tables/quiz";

export type OfferedQuiz = StoredQuiz & Stock;

/** The quizzes that an author can open a room with. */
export function offeredQuizzes(db: Database, authorId: string): OfferedQuiz[] {
  // A plain question is worth one mark, so only the others are read.
  const isSpecial = or(isNotNull(questions.type), isNotNull(questions.marks));
  const special = db
    .select({ ...questionColumns, quizId: questions.quizId })
    .from(questions)
    .innerJoin(quizzes, eq(quizzes.id, questions.quizId))
    .where(and(readableBy(authorId), isNull(questions.deletedAt), isSpecial))
    .all();
  const byQuiz = collect(special, ({ quizId }) => quizId);
  return selectQuizzes(db, readableBy(authorId))
    .filter(({ questionCount }) => questionCount > 0)
    .map((quiz) => {
      const own = byQuiz.get(quiz.id) ?? [];
      const plainCount = quiz.questionCount - own.length;
      return { ...quiz, marks: plainCount + totalMarks(own) };
    });
}
