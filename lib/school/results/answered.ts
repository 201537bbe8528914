import { RULES } from "@/lib/play/marks/grade";
import { isResponse } from "@/lib/play/marks/outcome";
import type { MarkedResponse, Outcome } from "@/lib/play/marks/outcome";
import { isWaiting } from "@/lib/play/marks/waiting";

/** Whether the pupil gave something on screen. Marks for a blank, as from paper, have no answer. */
export function isAnswer(outcome: Outcome): outcome is MarkedResponse {
  return isResponse(outcome) && outcome.judged.rule !== RULES.blank;
}

/** Whether it waits with no marks from the judge, so that its 0 says nothing of the pupil. */
export function isUnmarked(outcome: Outcome): boolean {
  return isResponse(outcome) && isWaiting(outcome) && outcome.grade.marks === 0;
}

/** What it earns, or would earn if its question were not dropped. */
export function marksFor(outcome: Outcome): number {
  return isResponse(outcome) && outcome.kind !== "late" ? outcome.grade.marks : 0;
}

/** Whether a person gave its marks without saying for which parts, on paper or against the judge. */
export function hasUntoldParts(outcome: Outcome): boolean {
  if (!isResponse(outcome)) return false;
  const { judged, grade } = outcome;
  return (
    judged.rule === RULES.blank || grade.parts.length < (judged.reasons ?? judged.parts).length
  );
}
