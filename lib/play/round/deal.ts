import type { Random } from "@/lib/common/random";
import { wrongAnswersFor } from "@/lib/quiz/borrowed";
import { orderChoices } from "@/lib/quiz/choices";
import type { Question } from "@/lib/quiz/quiz";
import type { DealtQuestion } from "./round";

/** A question that wants choices but has no wrong answers is typed like any other. */
export function dealQuestion(question: Question, quiz: number, random: Random): DealtQuestion {
  const choices = question.showChoices ? orderChoices(question, random) : [];
  return { quiz, id: question.id, ...(choices.length > 0 && { choices }) };
}

/** Deals a question with choices, borrowing them from `others` if it has no wrong answers. */
export function dealWithChoices(
  question: Question,
  quiz: number,
  others: Question[],
  random: Random,
): DealtQuestion {
  const wrong = wrongAnswersFor(question, others, random);
  return dealQuestion({ ...question, wrong, showChoices: true }, quiz, random);
}
