import type { PrintedQuestion } from "@/lib/authoring/paper/deal";
import { writingLines } from "@/lib/authoring/paper/type-size";
import { marksOf } from "@/lib/quiz/types/types";
import type { PaperForm } from "./form";
import { Lines } from "./Lines";

const LINES = { eachMark: 2, fewest: 3, most: 50, onSlip: 4 };

function lines(question: PrintedQuestion): number {
  const byMarks = Math.min(LINES.most, LINES.eachMark * marksOf(question));
  return Math.max(LINES.fewest, byMarks, writingLines(question.answer) + 1);
}

/** The room for an answer in sentences. */
export const RULED: Pick<PaperForm, "Room" | "lines"> = {
  lines,
  Room: ({ question, isHeard }) => (
    <Lines count={Math.min(lines(question), isHeard ? LINES.onSlip : LINES.most)} />
  ),
};
