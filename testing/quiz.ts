import { BLANK_QUESTION, newQuizSettings } from "@/lib/quiz/quiz";
import type { QuizSettings } from "@/lib/quiz/quiz";
import type { Database } from "@/lib/server/database";
import { newId } from "@/lib/server/ids";
import { loadPacks } from "@/lib/server/quiz/packs";
import { createQuiz } from "@/lib/server/quiz/quizzes";

/** For tests: the id of a stored quiz with these questions. With no owner it is a starter pack. */
export function scratchQuiz(
  db: Database,
  ownerId: string | null,
  texts: string[],
  settings: Partial<QuizSettings> = {},
): string {
  const questions = texts.map((text) => ({ ...BLANK_QUESTION, id: newId(), text, answer: "yes" }));
  const quiz = { ...newQuizSettings("Quiz", "en"), ...settings, questions };
  if (ownerId !== null) return createQuiz(db, ownerId, quiz, 0);
  const id = newId();
  loadPacks(db, [{ ...quiz, id }], 0);
  return id;
}
