import { idSchema } from "@/lib/quiz/schema";
import { database } from "@/lib/server/database";
import { storeImport } from "@/lib/server/imports";
import { reply, turnAway } from "@/lib/server/requests";
import { currentAuthor } from "@/lib/server/sign-in";
import { readUpload } from "../upload";

export async function POST(
  request: Request,
  { params }: { params: Promise<{ importId: string }> },
): Promise<Response> {
  const author = await currentAuthor();
  if (!author) return turnAway("signedOut");
  const importId = idSchema.safeParse((await params).importId);
  if (!importId.success) return turnAway("malformed");
  const upload = await readUpload(request);
  if (!upload.ok) return turnAway(upload.refusal.code);
  return reply(storeImport(database(), author.id, importId.data, upload.value, Date.now()));
}
