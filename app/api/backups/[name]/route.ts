import { attachment } from "@/lib/formats/write/file-name";
import { currentAuthor } from "@/lib/server/account/sign-in";
import { database } from "@/lib/server/database";
import { turnAway } from "@/lib/server/http/requests";
import { dataFolderOf, listBackups, readBackup } from "@/lib/server/upkeep/backups";

/** The name only picks from the list of backups, so no path from a request reaches the disk. */
export async function GET(
  _request: Request,
  { params }: { params: Promise<{ name: string }> },
): Promise<Response> {
  const [author, { name }] = [await currentAuthor(), await params];
  if (!author) return turnAway("signedOut");
  if (!author.isAdmin) return turnAway("notFound");
  const backup = listBackups(dataFolderOf(database())).find((kept) => kept.name === name);
  if (!backup) return turnAway("notFound");
  return new Response(readBackup(backup), {
    headers: {
      "Content-Type": "application/vnd.sqlite3",
      "Content-Length": String(backup.bytes),
      "Content-Disposition": attachment(`quizmaster-${backup.name}`, ""),
      "Cache-Control": "no-store",
    },
  });
}
