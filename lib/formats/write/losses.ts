import { partsIn } from "@/lib/quiz/part";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { hasChosenReading } from "@/lib/quiz/reading";
import { marksOf } from "@/lib/quiz/types/types";
import type { Losses } from "./writer";

export function countReadings(question: QuestionContent): number {
  return [question, ...partsIn(question)].filter(hasChosenReading).length;
}

export function countEntries(question: QuestionContent, field: "keywords" | "wrong"): number {
  return [question, ...partsIn(question)].reduce(
    (sum, each) => sum + (each[field]?.length ?? 0),
    0,
  );
}

/** What is lost in any format that holds just a question and its answer. */
export function plainLosses(question: QuestionContent): Losses {
  return {
    readings: countReadings(question),
    pictures: question.picture ? 1 : 0,
    notes: question.note ? 1 : 0,
    keywords: countEntries(question, "keywords"),
    simplified: Number(question.type !== undefined),
    marks: Number(marksOf(question) > 1),
  };
}
