import type { PrintedQuestion } from "@/lib/authoring/paper/deal";
import { writingLines } from "@/lib/authoring/paper/type-size";
import { marksOf } from "@/lib/quiz/types/types";

const LINES = { eachMark: 2, fewest: 3, most: 50 };

/** How many ruled lines an answer in sentences gets. */
export function linesForSentences(question: PrintedQuestion): number {
  const byMarks = Math.min(LINES.most, LINES.eachMark * marksOf(question));
  return Math.max(LINES.fewest, byMarks, writingLines(question.answer) + 1);
}

/** In ems. */
export function workingHeight(marks: number): number {
  return Math.min(20, 2.5 + 2.5 * marks);
}
