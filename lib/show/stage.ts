import type { Round } from "@/lib/play/round/round";
import type { SeatedPlan } from "./setup/plan";

export interface ShowState {
  plan: SeatedPlan;
  rounds: Round[];
  /** How many times the show has moved on. See `stageOf`. */
  step: number;
}

export type Stage =
  { kind: "round"; index: number; round: Round } | { kind: "scoreboard" } | { kind: "finished" };

/** The steps are the special subjects, the scoreboard, the general rounds and the end. */
export function stageOf({ plan, rounds, step }: ShowState): Stage {
  const halfway = plan.contenders.length;
  if (step === halfway) return { kind: "scoreboard" };
  const index = step < halfway ? step : step - 1;
  const round = rounds[index];
  return round ? { kind: "round", index, round } : { kind: "finished" };
}
