import { trialSchema } from "@/lib/authoring/editor/schema";
import { currentAuthor } from "@/lib/server/account/sign-in";
import { tryAnswer } from "@/lib/server/authoring/editor/trials";
import { database } from "@/lib/server/database";
import { MOST_QUESTION_BYTES, readJson, reply, turnAway } from "@/lib/server/http/requests";
import { findQuiz, readableBy } from "@/lib/server/quiz/quizzes";

export async function POST(
  request: Request,
  { params }: { params: Promise<{ id: string }> },
): Promise<Response> {
  const author = await currentAuthor();
  if (!author) return turnAway("signedOut");
  const trial = await readJson(request, trialSchema, MOST_QUESTION_BYTES);
  if (!trial.ok) return turnAway(trial.refusal.code);
  const quiz = findQuiz(database(), (await params).id, readableBy(author.id));
  return quiz
    ? reply(await tryAnswer(database(), quiz, trial.value, author.id))
    : turnAway("notFound");
}
