import { partsIn } from "@/lib/quiz/part";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { numbered } from "@/lib/quiz/types/by-parts";
import { countGaps } from "@/lib/quiz/types/gaps/gap-text";

/** Whether its gaps are numbers on a picture, and its text has none. */
export function labelsPicture(question: QuestionContent): boolean {
  return question.type === "gaps" && partsIn(question).length > 0 && countGaps(question.text) === 0;
}

/** The text with a numbered gap for each label, for where the picture cannot hold them. */
export function textWithGaps(question: QuestionContent): string {
  return `${question.text}\n${numbered(partsIn(question).map(() => "___"))}`;
}
