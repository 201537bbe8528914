import { seededRandom } from "@/lib/common/random";
import { withLettersInWords } from "@/lib/formats/letter-references";
import { needsLetters, orderChoices, sumsUp } from "@/lib/quiz/choices";
import type { QuestionContent } from "@/lib/quiz/quiz";

/** The choices in an order in which they are played, and always the same one. */
export function settledChoices(question: Pick<QuestionContent, "answer" | "wrong">): string[] {
  return orderChoices(question, seededRandom(question.answer.length));
}

/** Whether a choice such as "Both A and C" or "All of the above" needs the others to stay put. */
export function dependsOnOrder(choices: string[]): boolean {
  return needsLetters(choices) || choices.some(sumsUp);
}

/** For a format that puts no letters on the choices. */
export function withoutLetters(question: QuestionContent): QuestionContent {
  return question.type ? question : withLettersInWords(question, settledChoices(question));
}
