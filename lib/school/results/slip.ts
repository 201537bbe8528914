import { isResponse } from "@/lib/play/marks/outcome";
import type { Outcome } from "@/lib/play/marks/outcome";
import { asPrinted } from "@/lib/school/paper-marks/as-printed";
import { isAnswer } from "./answered";
import { outcomeAt } from "./results";
import type { PupilResult, QuestionResult, RoomResults } from "./results";

/** What was done on paper has no answer to go through, so its key is a line, without a picture. */
export function slipRows(
  { questions, paperVersions }: RoomResults,
  pupil: PupilResult,
): (QuestionResult & { outcome: Outcome })[] {
  const rows = asPrinted(questions, paperVersions, pupil.paperVersion).map((question) => ({
    ...question,
    note: "",
    outcome: outcomeAt(pupil, question),
  }));
  const marked = rows.map(({ outcome }) => outcome).filter(isResponse);
  const isAllOnPaper = marked.length > 0 && !marked.some(isAnswer);
  return rows.map((row) => {
    const isOnPaper = isAllOnPaper || (isResponse(row.outcome) && !isAnswer(row.outcome));
    return isOnPaper ? { ...row, type: "typed", parts: [], picture: undefined } : row;
  });
}
