import { ALL_LEVELS } from "./plan";
import type { Plan } from "./plan";
import type { TriedSum, MissionState } from "./state";
import { sumKey } from "./sums";
import type { Level, Sum } from "./sums";

export const RIGHT_PER_WAVE = 5;
const SHARE_TO_MOVE = { up: 0.9, down: 0.5 };

export type Solved = "first" | "second" | "shown";

export interface MissionResult {
  plan: Plan;
  attempts: TriedSum[];
  /** Aliens hit. */
  bonus: number;
  finishedAt?: number;
}

export function howSolved({ sum, tries }: TriedSum): Solved {
  if (tries.at(-1) !== sum.answer) return "shown";
  return tries.length === 1 ? "first" : "second";
}

export function scoreOf(attempts: TriedSum[]): number {
  return attempts.filter((attempt) => howSolved(attempt) === "first").length;
}

/** Right answers, including second tries. They count towards the next wave of aliens. */
export function rightCount(attempts: TriedSum[]): number {
  return attempts.filter((attempt) => howSolved(attempt) !== "shown").length;
}

export function sumsToPractise(attempts: TriedSum[]): Sum[] {
  const missed = attempts.filter((attempt) => howSolved(attempt) !== "first");
  return [...new Map(missed.map(({ sum }) => [sumKey(sum), sum])).values()];
}

export function resultOf({ setup, attempts, waves, phase }: MissionState): MissionResult {
  return {
    plan: setup.plan,
    attempts,
    bonus: waves.reduce((total, hits) => total + hits, 0),
    finishedAt: phase.name === "finished" ? phase.at : undefined,
  };
}

/** The level above or below, if the score calls for it. Practice suggests none. */
export function suggestedLevel({ plan, attempts }: MissionResult): Level | undefined {
  if (plan.kind !== "mission") return undefined;
  const share = scoreOf(attempts) / attempts.length;
  const move = Number(share >= SHARE_TO_MOVE.up) - Number(share < SHARE_TO_MOVE.down);
  return move === 0 ? undefined : ALL_LEVELS.find((level) => level === plan.level + move);
}
