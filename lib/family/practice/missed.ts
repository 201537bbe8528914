import type { Revealed } from "@/lib/play/round/view";

/** A time when a player got a question right, or got it wrong or passed. */
export interface Try {
  wasRight: boolean;
  at: number;
}

/**
 * `known` was never missed. `due` is ready to be asked again, and `resting` was right today and
 * waits for another day. `learned` was missed, and has since been right on two different days.
 */
export type Grasp = "known" | "due" | "resting" | "learned";

const DAYS_TO_LEARN = 2;

/** The calendar day in the server's time zone. */
function dayOf(at: number): string {
  return new Date(at).toDateString();
}

/** How a player stands with one question, from all their tries at it in any order. */
export function graspOf(tries: Try[], now: number): Grasp {
  const misses = tries.filter(({ wasRight }) => !wasRight);
  if (misses.length === 0) return "known";
  const latestMiss = Math.max(...misses.map(({ at }) => at));
  const days = new Set(tries.filter(({ at }) => at > latestMiss).map(({ at }) => dayOf(at)));
  if (days.size >= DAYS_TO_LEARN) return "learned";
  return days.has(dayOf(now)) ? "resting" : "due";
}

/** The effect of one try. `right` is a right answer to a question that needed no relearning. */
export type Fate = "missed" | "onceMore" | "learned" | "right";

export interface ReviewedQuestion extends Revealed {
  fate: Fate;
}

/** Later tries are left out, so that an old sitting's results stay as they were. */
export function fateOf(made: Try, tries: Try[]): Fate {
  if (!made.wasRight) return "missed";
  const earlier = tries.filter(({ at }) => at < made.at);
  const before = graspOf(earlier, made.at);
  if (before === "known" || before === "learned") return "right";
  return graspOf([...earlier, made], made.at) === "learned" ? "learned" : "onceMore";
}
