import { isRight, RULES } from "./grade";
import type { Grade } from "./grade";

/** A response as it stands, with every ruling on it. */
export interface MarkedResponse {
  /** A response that came late stays `late` until somebody counts it. */
  kind: "right" | "partly" | "wrong" | "late";
  typed: string;
  given?: string[];
  wording: string;
  judged: Grade;
  grade: Grade;
  /** The grade's marks, or none while it is late or its question is dropped. */
  earned: number;
  /** A person gave its marks. */
  isRuled: boolean;
  cameLate: boolean;
  isDropped: boolean;
  comment?: string;
  /** A change that came after time, and takes this response's place if somebody counts it. */
  lateChange?: MarkedResponse;
}

/** How one question went for one player. */
export type Outcome =
  MarkedResponse | { kind: "passed" | "unanswered" | "blank"; comment?: string };

export function isResponse(outcome: Outcome): outcome is MarkedResponse {
  return "typed" in outcome;
}

/** Only a person can mark it, and none has. Until then it is not wrong, though it has no marks. */
export function isUnmarked(outcome: Outcome): boolean {
  return outcome.kind === "wrong" && outcome.grade.rule === RULES.unmarked;
}

/** Whether a person has given it marks, or counted it though it was late. */
export function isByRuling(outcome: Outcome): boolean {
  return isResponse(outcome) && (outcome.isRuled || (outcome.cameLate && outcome.kind !== "late"));
}

/** Whether the judge found it right and it came in time, whatever has been ruled since. */
export function wasRightInTime(outcome: Outcome): boolean {
  return isResponse(outcome) && !outcome.cameLate && isRight(outcome.judged);
}

/** Whether the judge left it to a person and it came in time, whatever has been ruled since. */
export function wasCloseInTime(outcome: Outcome): boolean {
  return isResponse(outcome) && !outcome.cameLate && outcome.judged.close;
}

/** Whether the judge found it right in time, and needed no person to look. */
export function wasSurelyRight(outcome: Outcome): boolean {
  return wasRightInTime(outcome) && !wasCloseInTime(outcome);
}

export function scoreOf(outcomes: Outcome[]): number {
  return outcomes.reduce((sum, outcome) => sum + (isResponse(outcome) ? outcome.earned : 0), 0);
}

/** The marks that would overturn a response, or undefined to undo an earlier overturning. */
export function overturning({ isRuled, kind, grade }: MarkedResponse): number | undefined {
  if (isRuled) return undefined;
  return kind === "right" ? 0 : grade.outOf;
}

/** The response, or the change to it, that came late and has not been counted. */
export function uncountedLate(outcome: Outcome): MarkedResponse | undefined {
  if (!isResponse(outcome)) return undefined;
  return outcome.kind === "late" ? outcome : outcome.lateChange;
}
