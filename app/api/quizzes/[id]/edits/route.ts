import { editSchema } from "@/lib/authoring/editor/schema";
import { currentAuthor } from "@/lib/server/account/sign-in";
import { savedQuiz, saveEdit } from "@/lib/server/authoring/editor/edits";
import { database } from "@/lib/server/database";
import { MOST_QUESTION_BYTES, readJson, reply, turnAway } from "@/lib/server/http/requests";
import { findQuiz, readableBy } from "@/lib/server/quiz/quizzes";

interface Context {
  params: Promise<{ id: string }>;
}

/** The quiz with every edit so far, for a tab that may have missed some. */
export async function GET(_request: Request, { params }: Context): Promise<Response> {
  const author = await currentAuthor();
  if (!author) return turnAway("signedOut");
  const quiz = findQuiz(database(), (await params).id, readableBy(author.id));
  return quiz ? reply(savedQuiz(database(), quiz)) : turnAway("notFound");
}

export async function POST(request: Request, { params }: Context): Promise<Response> {
  const author = await currentAuthor();
  if (!author) return turnAway("signedOut");
  const edit = await readJson(request, editSchema, MOST_QUESTION_BYTES);
  if (!edit.ok) return turnAway(edit.refusal.code);
  const saved = saveEdit(database(), author.id, (await params).id, edit.value, Date.now());
  return saved ? reply(saved) : turnAway("notFound");
}
