import { isLongerThan } from "@/lib/quiz/text";
import type { SatQuestion } from "@/lib/school/activity/test/view";

/** A change to an answer, as the pupil's own device has it. */
export type Draft = Pick<SatQuestion, "given" | "stamp" | "limit">;

/** A question of a test as its pupil sees it, with the changes that the server has yet to get. */
export interface OnDesk extends SatQuestion {
  isSaved: boolean;
}

export type Progress = "answered" | "partly" | "blank";

/** A draft that has been saved is still the one shown, since the server tidies its spaces. */
export function onDesk(
  sat: SatQuestion,
  draft: Draft | undefined,
  isFlagged = sat.isFlagged,
): OnDesk {
  const latest = draft && draft.stamp >= sat.stamp ? draft : sat;
  const isSaved = latest.stamp === sat.stamp && isFlagged === sat.isFlagged;
  return { ...sat, ...latest, isFlagged, isSaved };
}

export function progressOf({ given, needed }: SatQuestion): Progress {
  const count = given.filter((text) => text.trim() !== "").length;
  if (count === 0) return "blank";
  return count < needed ? "partly" : "answered";
}

export function isTooLong({ given, limit }: Draft): boolean {
  return given.some((text) => isLongerThan(text, limit));
}
