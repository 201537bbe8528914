import { ok } from "@/lib/common/result";
import { LIMITS } from "@/lib/quiz/limits";
import { currentAuthor } from "@/lib/server/account/sign-in";
import { database } from "@/lib/server/database";
import { readBody, reply, turnAway } from "@/lib/server/http/requests";
import { preparePicture } from "@/lib/server/quiz/picture-files";
import { storePicture } from "@/lib/server/quiz/pictures";

/** The body is the picture itself. An edit then gives it to a question. */
export async function POST(request: Request): Promise<Response> {
  if (!(await currentAuthor())) return turnAway("signedOut");
  const body = await readBody(request, LIMITS.uploadBytes);
  if (!body.ok) return turnAway(body.refusal.code);
  const prepared = await preparePicture(body.value);
  if (!prepared.ok) return reply(prepared);
  storePicture(database(), prepared.value, Date.now());
  const { hash, width, height } = prepared.value;
  return reply(ok({ hash, width, height }));
}
