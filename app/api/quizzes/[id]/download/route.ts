import { download, formatAskedFor } from "@/app/api/download";
import { database } from "@/lib/server/database";
import { withQuestions, writeExport } from "@/lib/server/exports";
import { findQuiz, readableBy } from "@/lib/server/quizzes";
import { turnAway } from "@/lib/server/requests";
import { currentAuthor } from "@/lib/server/sign-in";

export async function GET(
  request: Request,
  { params }: { params: Promise<{ id: string }> },
): Promise<Response> {
  const author = await currentAuthor();
  if (!author) return turnAway("signedOut");
  const format = formatAskedFor(request);
  if (!format) return turnAway("malformed");
  const db = database();
  const quiz = findQuiz(db, (await params).id, readableBy(author.id));
  if (!quiz) return turnAway("notFound");
  return download(await writeExport(db, [withQuestions(db, quiz)], format), quiz.name, format);
}
