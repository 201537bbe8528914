import { download, formatAskedFor } from "@/app/api/download";
import { database } from "@/lib/server/database";
import { listOwnQuizzes } from "@/lib/server/exports";
import { exportLibrary } from "@/lib/server/library-export";
import { currentTranslator } from "@/lib/server/locale";
import { turnAway } from "@/lib/server/requests";
import { currentAuthor } from "@/lib/server/sign-in";

export async function GET(request: Request): Promise<Response> {
  const author = await currentAuthor();
  if (!author) return turnAway("signedOut");
  const format = formatAskedFor(request);
  if (!format) return turnAway("malformed");
  const db = database();
  if (listOwnQuizzes(db, author.id).length === 0) return turnAway("notFound");
  const name = (await currentTranslator())("exporting.fileName");
  return download(await exportLibrary(db, author.id, format), name, format);
}
