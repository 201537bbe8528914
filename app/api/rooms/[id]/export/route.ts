import { z } from "zod";
import { download } from "@/app/api/download";
import { writeCsv } from "@/lib/formats/write/csv";
import { translatorFor } from "@/lib/i18n/translator";
import { RESULTS_SHEETS, sheetsOf, workbookOf } from "@/lib/school/results/results-sheets";
import { currentAuthor } from "@/lib/server/account/sign-in";
import { workbookInWorker } from "@/lib/server/authoring/export/export-thread";
import { database } from "@/lib/server/database";
import { turnAway } from "@/lib/server/http/requests";
import { currentLocale } from "@/lib/server/locale";
import { playTime } from "@/lib/server/play/heartbeat";
import { resultsOf } from "@/lib/server/school/results/room-results";
import { findOwnRoom } from "@/lib/server/school/room/rooms";

const querySchema = z.object({
  as: z.enum(["csv", "xlsx"]).default("xlsx"),
  sheet: z.enum(RESULTS_SHEETS).default("marks"),
});

/** A workbook holds every sheet, and a CSV file the one that is asked for. */
export async function GET(
  request: Request,
  { params }: { params: Promise<{ id: string }> },
): Promise<Response> {
  const [author, locale, { id }] = [await currentAuthor(), await currentLocale(), await params];
  if (!author) return turnAway("signedOut");
  const query = querySchema.safeParse(Object.fromEntries(new URL(request.url).searchParams));
  if (!query.success) return turnAway("malformed");
  const db = database();
  const now = playTime(db);
  const room = findOwnRoom(db, author.id, id, now);
  if (!room) return turnAway("notFound");

  const sheets = sheetsOf(resultsOf(db, room, locale, now), translatorFor(locale), locale);
  const { as, sheet } = query.data;
  const file =
    as === "csv"
      ? writeCsv(sheets[sheet].rows, locale)
      : await workbookInWorker(workbookOf(sheets));
  return download(file, `${room.name} - ${sheets[sheet].name}`, as);
}
