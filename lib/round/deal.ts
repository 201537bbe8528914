import { shuffled } from "@/lib/game/random";
import type { Random } from "@/lib/game/random";
import type { Question } from "@/lib/quiz/quiz";
import type { DealtQuestion } from "./round";

/** A question that wants choices but has no wrong answers is typed like any other. */
export function dealQuestion(question: Question, quiz: number, random: Random): DealtQuestion {
  const choices = [...new Set([question.answer, ...question.wrong])];
  if (!question.showChoices || choices.length < 2) return { quiz, id: question.id };
  return { quiz, id: question.id, choices: shuffled(choices, random) };
}
