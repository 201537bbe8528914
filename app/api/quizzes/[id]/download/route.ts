import { download, formatAskedFor } from "@/app/api/download";
import { currentAuthor } from "@/lib/server/account/sign-in";
import { exportInWorker } from "@/lib/server/authoring/export/export-thread";
import { database } from "@/lib/server/database";
import { turnAway } from "@/lib/server/http/requests";
import { currentLocale } from "@/lib/server/locale";
import { findQuiz, readableBy } from "@/lib/server/quiz/quizzes";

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
  const file = await exportInWorker(db, [quiz], format, await currentLocale());
  return download(file, quiz.name, format);
}
