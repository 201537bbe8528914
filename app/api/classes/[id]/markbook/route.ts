import { download, formatAskedFor } from "@/app/api/download";
import { writeCsv } from "@/lib/formats/write/csv";
import { writeXlsx } from "@/lib/formats/write/xlsx";
import { markbookSheet } from "@/lib/room/markbook-sheet";
import { findOwnClass } from "@/lib/server/classes";
import { database } from "@/lib/server/database";
import { playTime } from "@/lib/server/heartbeat";
import { currentLocale, currentTranslator } from "@/lib/server/locale";
import { rangeAskedFor, readMarkbook } from "@/lib/server/markbook";
import { turnAway } from "@/lib/server/requests";
import { currentAuthor } from "@/lib/server/sign-in";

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
  const markbook = await readMarkbook(db, own.id, range, await currentLocale(), playTime(db));
  const t = await currentTranslator();
  const sheet = markbookSheet(own.name, markbook, t);
  const file = format === "csv" ? writeCsv(sheet.rows) : await writeXlsx([sheet]);
  return download(file, `${own.name} – ${t("classes.pages.markbook")}`, format);
}
