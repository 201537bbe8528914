import { downloadAs } from "@/app/api/download";
import { optionsOf } from "@/lib/authoring/paper/options";
import { currentAuthor } from "@/lib/server/account/sign-in";
import { paperInWorker } from "@/lib/server/authoring/export/export-thread";
import { hasPaper } from "@/lib/server/authoring/paper/papers";
import { database } from "@/lib/server/database";
import { turnAway } from "@/lib/server/http/requests";
import { currentLocale } from "@/lib/server/locale";

const WORD = {
  mediaType: "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
  ending: ".docx",
};

export async function GET(
  request: Request,
  { params }: { params: Promise<{ code: string }> },
): Promise<Response> {
  const author = await currentAuthor();
  if (!author) return turnAway("signedOut");
  const { code } = await params;
  if (!hasPaper(database(), author.id, code)) return turnAway("notFound");
  const options = optionsOf(Object.fromEntries(new URL(request.url).searchParams));
  const wanted = { ownerId: author.id, code, options, locale: await currentLocale() };
  const paper = await paperInWorker(database(), wanted);
  return paper ? downloadAs(paper.file, paper.name, WORD) : turnAway("notFound");
}
