import { RULES } from "@/lib/play/marks/grade";
import { isResponse } from "@/lib/play/marks/outcome";
import type { MarkedResponse, Outcome } from "@/lib/play/marks/outcome";
import type { KeyedQuestion } from "@/lib/quiz/posed";

export interface ReviewingProps {
  question: KeyedQuestion;
  outcome: Outcome;
  /** A person has yet to look at it, so its close parts get no verdict. */
  isHeld?: boolean;
  /** Only the reasons that teach something are given. */
  isForPupil?: boolean;
}

export function isPartHeld({ outcome, isHeld = false }: ReviewingProps, part: number): boolean {
  return isHeld && isResponse(outcome) && outcome.grade.reasons?.[part]?.close === true;
}

/** What was given on screen. An answer on paper has marks, but nothing to show. */
export function onScreen(outcome: Outcome): MarkedResponse | undefined {
  return isResponse(outcome) && outcome.judged.rule !== RULES.blank ? outcome : undefined;
}
