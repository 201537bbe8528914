import { isResponse } from "@/lib/play/marks/outcome";
import { isAnswer } from "@/lib/school/results/answered";
import { outcomesById } from "@/lib/school/results/marks";
import type { MarkedAttempt } from "@/lib/school/results/marks";
import type { Database } from "@/lib/server/database";
import { sittingPlays } from "@/lib/server/play/games";

/**
 * When two seats become one, marks from paper fill the blanks of the work on screen, as they would
 * have under one name. The sitting that held them is kept, so nothing is lost.
 */
export function fillBlanksFromPaper(db: Database, sittings: MarkedAttempt[], now: number): void {
  const onPaper = sittings
    .flatMap((sitting) => [...outcomesById(sitting)])
    .flatMap(([questionId, outcome]) => {
      const marks = isResponse(outcome) ? outcome.grade.marks : undefined;
      return marks === undefined || isAnswer(outcome) ? [] : { questionId, marks };
    });
  for (const sitting of sittings.filter(({ outcomes }) => outcomes.some(isAnswer))) {
    const own = outcomesById(sitting);
    const marks = onPaper.filter(({ questionId }) => own.get(questionId)?.kind === "blank");
    if (marks.length > 0)
      sittingPlays.advance(db, sitting.attemptId, "host", { type: "markPaper", marks }, now);
  }
}
