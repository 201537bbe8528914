import { askedIn } from "@/lib/judge/asked";
import type { Description, Samples } from "@/lib/judge/describe";
import { problemsWith } from "@/lib/quiz/problems";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { hasOneLine } from "@/lib/quiz/types/types";
import type { Database } from "@/lib/server/database";
import { preview } from "@/lib/server/judge/previews";
import { listQuestions } from "@/lib/server/quiz/questions";
import type { StoredQuiz } from "@/lib/server/quiz/quizzes";

export type DraftReading = Description & Samples;

/** How each stored question with one typed answer is marked, by its id. */
export async function readingsIn(
  db: Database,
  quiz: StoredQuiz,
): Promise<Record<string, Description>> {
  const questions = listQuestions(db, quiz.id).filter(hasOneLine);
  const bare = questions.map((question) => askedIn({ ...question, keywords: [] }, quiz.language));
  const descriptions = await preview("descriptions", bare);
  return Object.fromEntries(
    descriptions.map((description, at) => [questions[at]?.id, description]),
  );
}

/** How a question that is being written would be marked. Null if it is past the limits. */
export async function readingOfDraft(
  quiz: StoredQuiz,
  content: QuestionContent,
): Promise<DraftReading | null> {
  if (problemsWith(content, true).some(({ code }) => code !== "noText")) return null;
  const asked = askedIn(content, quiz.language);
  const [[description], samples] = await Promise.all([
    preview("descriptions", [asked]),
    preview("samples", { asked, marking: quiz.marking }),
  ]);
  return description ? { ...description, ...samples } : null;
}
