import { questionContentSchema } from "@/lib/quiz/schema";
import { currentAuthor } from "@/lib/server/account/sign-in";
import { readingOfDraft, readingsIn } from "@/lib/server/authoring/editor/readings";
import { database } from "@/lib/server/database";
import { MOST_QUESTION_BYTES, readJson, reply, turnAway } from "@/lib/server/http/requests";
import { findQuiz, readableBy } from "@/lib/server/quiz/quizzes";

interface Context {
  params: Promise<{ id: string }>;
}

export async function GET(_request: Request, { params }: Context): Promise<Response> {
  const author = await currentAuthor();
  if (!author) return turnAway("signedOut");
  const quiz = findQuiz(database(), (await params).id, readableBy(author.id));
  return quiz ? reply(await readingsIn(database(), quiz)) : turnAway("notFound");
}

/** For a question that is not saved yet. Nothing is stored. */
export async function POST(request: Request, { params }: Context): Promise<Response> {
  const author = await currentAuthor();
  if (!author) return turnAway("signedOut");
  const content = await readJson(request, questionContentSchema, MOST_QUESTION_BYTES);
  if (!content.ok) return turnAway(content.refusal.code);
  const quiz = findQuiz(database(), (await params).id, readableBy(author.id));
  return quiz ? reply(await readingOfDraft(quiz, content.value)) : turnAway("notFound");
}
