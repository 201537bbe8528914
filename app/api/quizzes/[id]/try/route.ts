import { trialSchema } from "@/lib/editor/schema";
import { database } from "@/lib/server/database";
import { findQuiz, readableBy } from "@/lib/server/quizzes";
import { readJson, reply, turnAway } from "@/lib/server/requests";
import { currentAuthor } from "@/lib/server/sign-in";
import { tryAnswer } from "@/lib/server/trials";

export async function POST(
  request: Request,
  { params }: { params: Promise<{ id: string }> },
): Promise<Response> {
  const author = await currentAuthor();
  if (!author) return turnAway("signedOut");
  const trial = await readJson(request, trialSchema);
  if (!trial.ok) return turnAway(trial.refusal.code);
  const quiz = findQuiz(database(), (await params).id, readableBy(author.id));
  return quiz ? reply(tryAnswer(database(), quiz, trial.value)) : turnAway("notFound");
}
