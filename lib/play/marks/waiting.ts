import { isResponse, scoreOf } from "./outcome";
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

/** How many of these answers wait, and the most marks that they can bring. */
export function pendingIn(outcomes: Outcome[]): { count: number; worth: number } {
  const waiting = outcomes.filter(isResponse).filter(isWaiting);
  return { count: waiting.length, worth: waiting.reduce((sum, { grade }) => sum + grade.outOf, 0) };
}

/** Right, and not just until a person has looked. */
export function isSurelyRight(outcome: Outcome): boolean {
  return outcome.kind === "right" && !outcome.grade.close;
}

/** The score without the answers that wait. Unlike the whole score, it gives no verdict away. */
export function sureScoreOf(outcomes: Outcome[]): number {
  return scoreOf(outcomes.filter((outcome) => !isWaiting(outcome)));
}
