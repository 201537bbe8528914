import { isResponse } from "@/lib/play/marks/outcome";
import type { Outcome } from "@/lib/play/marks/outcome";
import { rulingOn } from "@/lib/play/marks/ruling";
import type { Reach, Rulings } from "@/lib/play/marks/ruling";

interface Place {
  attemptId: string;
  questionId: string;
}

/**
 * What a ruling on one pupil's answer covers. It names the wording, so that it lapses if they
 * change the answer. Undefined for a question that a race left unanswered, which has no marks.
 */
export function ownReach(place: Place, outcome: Outcome): Reach | undefined {
  if (isResponse(outcome)) return { ...place, wording: outcome.wording };
  return outcome.kind === "blank" ? { ...place, wording: "" } : undefined;
}

/** The reach that has counted a late answer, or else the one that would. */
export function lateReach(
  rulings: Rulings,
  { attemptId, questionId }: Place,
  wording: string,
  canBeChanged: boolean,
): Reach {
  const anyWording = { attemptId, questionId };
  const thisWording = { ...anyWording, wording };
  // Release 0.1.0 counted a late answer by its attempt alone.
  const counting = [{ attemptId }, anyWording, thisWording].find(
    (reach) => rulingOn(rulings, reach)?.counts,
  );
  return counting ?? (canBeChanged ? thisWording : anyWording);
}
