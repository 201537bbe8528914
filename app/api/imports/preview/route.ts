import { database } from "@/lib/server/database";
import { previewImport } from "@/lib/server/imports";
import { reply, turnAway } from "@/lib/server/requests";
import { currentAuthor } from "@/lib/server/sign-in";
import { readUpload } from "../upload";

export async function POST(request: Request): Promise<Response> {
  const author = await currentAuthor();
  if (!author) return turnAway("signedOut");
  const upload = await readUpload(request);
  if (!upload.ok) return turnAway(upload.refusal.code);
  return reply(previewImport(database(), author.id, upload.value));
}
