import { download, formatAskedFor } from "@/app/api/download";
import { writeCsv } from "@/lib/formats/write/csv";
import { markbookSheet } from "@/lib/school/classes/markbook-sheet";
import { currentAuthor } from "@/lib/server/account/sign-in";
import { workbookInWorker } from "@/lib/server/authoring/export/export-thread";
import { database } from "@/lib/server/database";
import { turnAway } from "@/lib/server/http/requests";
import { currentLocale, currentTranslator } from "@/lib/server/locale";
import { playTime } from "@/lib/server/play/heartbeat";
import { findOwnClass } from "@/lib/server/school/classes/classes";
import { rangeAskedFor, readMarkbook } from "@/lib/server/school/classes/markbook";

export async function GET(
  request: Request,
  { params }: { params: Promise<{ id: string }> },
): Promise<Response> {
  const author = await currentAuthor();
  if (!author) return turnAway("signedOut");
  const format = formatAskedFor(request);
  if (format !== "csv" && format !== "xlsx") return turnAway("malformed");
  const db = database();
  const own = findOwnClass(db, author.id, (await params).id);
  if (!own) return turnAway("notFound");
  const range = rangeAskedFor(Object.fromEntries(new URL(request.url).searchParams));
  const locale = await currentLocale();
  const markbook = await readMarkbook(db, own.id, range, locale, playTime(db));
  const t = await currentTranslator();
  const sheet = markbookSheet(own.name, markbook, t);
  const file = format === "csv" ? writeCsv(sheet.rows, locale) : await workbookInWorker([sheet]);
  return download(file, `${own.name} – ${t("classes.pages.markbook")}`, format);
}
