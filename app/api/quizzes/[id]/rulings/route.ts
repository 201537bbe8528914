import { z } from "zod";
import { idSchema } from "@/lib/quiz/schema";
import { currentAuthor } from "@/lib/server/account/sign-in";
import {
  countRulings,
  listRulings,
  removeRulings,
} from "@/lib/server/authoring/editor/kept-rulings";
import { database } from "@/lib/server/database";
import { readJson, reply, turnAway } from "@/lib/server/http/requests";
import { findQuiz, readableBy } from "@/lib/server/quiz/quizzes";

interface Context {
  params: Promise<{ id: string }>;
}

const MOST_BYTES = 1000;
const removalSchema = z.object({ questionId: idSchema, id: z.string().optional() });

/** How many rulings the author has kept with each question, or with `?question=` that one's. */
export async function GET(request: Request, { params }: Context): Promise<Response> {
  const author = await currentAuthor();
  if (!author) return turnAway("signedOut");
  const quiz = findQuiz(database(), (await params).id, readableBy(author.id));
  if (!quiz) return turnAway("notFound");
  const questionId = new URL(request.url).searchParams.get("question");
  if (questionId === null) return reply(countRulings(database(), author.id, quiz.id));
  const rulings = listRulings(database(), { ownerId: author.id, quizId: quiz.id, questionId });
  return rulings ? reply(rulings) : turnAway("notFound");
}

/** Removes one of a question's rulings, or all of them. */
export async function POST(request: Request, { params }: Context): Promise<Response> {
  const author = await currentAuthor();
  if (!author) return turnAway("signedOut");
  const removal = await readJson(request, removalSchema, MOST_BYTES);
  if (!removal.ok) return turnAway(removal.refusal.code);
  const { questionId, id } = removal.value;
  const quiz = findQuiz(database(), (await params).id, readableBy(author.id));
  const left =
    quiz && removeRulings(database(), { ownerId: author.id, quizId: quiz.id, questionId }, id);
  return left ? reply(left) : turnAway("notFound");
}
