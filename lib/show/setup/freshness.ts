import type { Member } from "@/lib/family/household/member";
import { isAllGeneral, packsBehind } from "./general";
import type { OfferedQuiz } from "./offered-quiz";

/** A remembered player, and how many of each quiz's questions they have met, by its id. */
export interface Regular extends Member {
  met: Record<string, number>;
}

/** How many of a quiz's questions a player has yet to meet. To a newcomer they are all fresh. */
export function freshCount(
  quiz: OfferedQuiz,
  quizzes: OfferedQuiz[],
  regular: Regular | undefined,
): number {
  const parts = isAllGeneral(quiz.id) ? packsBehind(quiz.id, quizzes) : [quiz];
  const met = parts.reduce((sum, { id }) => sum + (regular?.met[id] ?? 0), 0);
  return Math.max(0, quiz.questionCount - met);
}
