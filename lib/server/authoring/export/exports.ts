import { addToOutlook, blankOutlook, isTooLargeToImport } from "@/lib/formats/write/outlook";
import type { Outlook } from "@/lib/formats/write/outlook";
import { EXPORT_FORMATS, WRITERS } from "@/lib/formats/write/writers";
import type { ExportFormat } from "@/lib/formats/write/writers";
import { LIMITS } from "@/lib/quiz/limits";
import type { QuizContent } from "@/lib/quiz/quiz";
import { questionCountOf } from "@/lib/quiz/quiz";
import type { Database } from "@/lib/server/database";
import { findPicture } from "@/lib/server/quiz/pictures";
import { listQuestions } from "@/lib/server/quiz/questions";
import { changeableBy, selectQuizzes } from "@/lib/server/quiz/quizzes";
import type { StoredQuiz } from "@/lib/server/quiz/quizzes";

/** An author's own quizzes, without the starter packs or the bin. */
export function listOwnQuizzes(db: Database, authorId: string): StoredQuiz[] {
  return selectQuizzes(db, changeableBy(authorId));
}

export function withQuestions(db: Database, quiz: StoredQuiz): QuizContent {
  return { ...quiz, questions: listQuestions(db, quiz.id) };
}

export async function writeExport(
  db: Database,
  quizzes: QuizContent[],
  format: ExportFormat,
  locale: string,
): Promise<Blob> {
  return WRITERS[format].write(quizzes, (hash) => findPicture(db, hash), locale);
}

/** What each format would make of these quizzes. */
export async function surveyExports(db: Database, quizzes: StoredQuiz[]): Promise<Outlook[]> {
  const outlooks = EXPORT_FORMATS.map(blankOutlook);
  const total = questionCountOf(quizzes);
  for (const stored of quizzes) {
    const quiz = withQuestions(db, stored);
    for (const outlook of outlooks) {
      addToOutlook(outlook, quiz);
      const isSettled = total > LIMITS.uploadQuestions || isTooLargeToImport(outlook);
      if (!isSettled && !WRITERS[outlook.format].isPacked) {
        outlook.bytes += (await writeExport(db, [quiz], outlook.format, "en")).size;
      }
    }
  }
  return outlooks;
}
