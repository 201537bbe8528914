import { printingSchema } from "@/lib/authoring/paper/schema";
import { currentAuthor } from "@/lib/server/account/sign-in";
import { notePrinting } from "@/lib/server/authoring/paper/papers";
import { database } from "@/lib/server/database";
import { readJson, reply, turnAway } from "@/lib/server/http/requests";

/** An unknown code gets the same reply, so that it does not block the browser's outbox. */
export async function POST(request: Request): Promise<Response> {
  const author = await currentAuthor();
  if (!author) return turnAway("signedOut");
  const printing = await readJson(request, printingSchema);
  if (!printing.ok) return turnAway(printing.refusal.code);
  notePrinting(database(), author.id, printing.value, Date.now());
  return reply({});
}
