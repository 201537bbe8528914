import { isResponse } from "./outcome";
import type { Outcome } from "./outcome";

/** Whether its marks are provisional until a person has looked. A late one must be counted first. */
export function isWaiting(outcome: Outcome): boolean {
  return (
    isResponse(outcome) && outcome.grade.close && outcome.kind !== "late" && !outcome.isDropped
  );
}

/** How many answers in these attempts wait for a person to mark them. */
export function countWaiting(attempts: { outcomes: Outcome[] }[]): number {
  return attempts.reduce((sum, { outcomes }) => sum + outcomes.filter(isWaiting).length, 0);
}
