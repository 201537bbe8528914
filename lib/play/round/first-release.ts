import { markScript } from "@/lib/play/marks/marking";
import { wasRightInTime } from "@/lib/play/marks/outcome";
import type { Round, RoundEvent, StoredRoundEvent } from "./round";

/** Converts a ruling from release 0.1.0, in which agreeing with the judge was the undo. */
export function currentEvent(round: Round, event: StoredRoundEvent): RoundEvent {
  const coversAt = (step: number): { questionId?: string } => ({
    questionId: round.steps[step]?.questionId,
  });
  if (event.type === "remarked") {
    const rulings = event.grades.map(({ question, grade }) => ({
      covers: coversAt(question),
      regrade: grade,
    }));
    return { type: "rulingsMade", rulings, marking: event.marking };
  }
  if (event.type !== "ruled") return event;
  const outcome = markScript(round)[event.question];
  const isUndone = !outcome || wasRightInTime(outcome) === event.counts;
  const said = isUndone ? {} : { marks: Number(event.counts), counts: true };
  return { type: "rulingsMade", rulings: [{ covers: coversAt(event.question), ...said }] };
}
