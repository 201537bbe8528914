import type { Random } from "@/lib/common/random";
import { wrongAnswersFor } from "@/lib/quiz/borrowed";
import type { Question } from "@/lib/quiz/quiz";
import { againstClock, marksOf, rulesOf } from "@/lib/quiz/types/types";
import type { DealtQuestion } from "./round";

export function dealQuestion(question: Question, quiz: number, random: Random): DealtQuestion {
  const [choices, marks] = [rulesOf(question).deal(question, random), marksOf(question)];
  return {
    quiz,
    id: question.id,
    ...(choices.length > 0 && { choices }),
    ...(marks > 1 && { marks }),
  };
}

/** Deals a typed question with choices, borrowing them from `others` if it has no wrong answers. */
export function dealWithChoices(
  question: Question,
  quiz: number,
  others: Question[],
  random: Random,
): DealtQuestion {
  if (question.type) return dealQuestion(question, quiz, random);
  const wrong = wrongAnswersFor(question, againstClock(others), random);
  return dealQuestion({ ...question, wrong, showChoices: true }, quiz, random);
}
