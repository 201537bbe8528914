import { attachment } from "@/lib/formats/write/file-name";
import { QUIZ_FILE_ENDING, writeQuizFile } from "@/lib/formats/quiz-file";
import { database } from "@/lib/server/database";
import { listQuestions } from "@/lib/server/questions";
import { findQuiz, readableBy } from "@/lib/server/quizzes";
import { turnAway } from "@/lib/server/requests";
import { currentAuthor } from "@/lib/server/sign-in";

export async function GET(
  _request: Request,
  { params }: { params: Promise<{ id: string }> },
): Promise<Response> {
  const author = await currentAuthor();
  if (!author) return turnAway("signedOut");
  const db = database();
  const quiz = findQuiz(db, (await params).id, readableBy(author.id));
  if (!quiz) return turnAway("notFound");
  return new Response(writeQuizFile([{ ...quiz, questions: listQuestions(db, quiz.id) }]), {
    headers: {
      "Content-Type": "application/json; charset=utf-8",
      "Content-Disposition": attachment(quiz.name, QUIZ_FILE_ENDING),
      "Cache-Control": "no-store",
    },
  });
}
