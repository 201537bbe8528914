import { readUpload } from "@/app/api/imports/upload";
import type { ImportRoute } from "@/app/api/imports/upload";
import { previewImport } from "@/lib/server/authoring/import/imports";
import { database } from "@/lib/server/database";
import { reply, turnAway } from "@/lib/server/http/requests";

export async function POST(request: Request, route: ImportRoute): Promise<Response> {
  const read = await readUpload(request, route);
  if (!read.ok) return turnAway(read.refusal.code);
  const { authorId, importId, upload } = read.value;
  return reply(await previewImport(database(), authorId, importId, upload));
}
