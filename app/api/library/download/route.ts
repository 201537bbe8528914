import { download, formatAskedFor } from "@/app/api/download";
import { currentAuthor } from "@/lib/server/account/sign-in";
import { exportInWorker } from "@/lib/server/authoring/export/export-thread";
import { listOwnQuizzes } from "@/lib/server/authoring/export/exports";
import { database } from "@/lib/server/database";
import { turnAway } from "@/lib/server/http/requests";
import { currentLocale, currentTranslator } from "@/lib/server/locale";

export async function GET(request: Request): Promise<Response> {
  const author = await currentAuthor();
  if (!author) return turnAway("signedOut");
  const format = formatAskedFor(request);
  if (!format) return turnAway("malformed");
  const db = database();
  const quizzes = listOwnQuizzes(db, author.id);
  if (quizzes.length === 0) return turnAway("notFound");
  const name = (await currentTranslator())("exporting.fileName");
  const file = await exportInWorker(db, quizzes, format, await currentLocale());
  return download(file, name, format);
}
