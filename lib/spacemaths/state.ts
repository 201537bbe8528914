import type { Plan } from "./plan";
import type { Sum } from "./sums";

/** What was typed, or that the time ran out. */
export type Try = number | "late";

export interface TriedSum {
  sum: Sum;
  tries: Try[];
}

export interface MissionSetup {
  plan: Plan;
  sums: Sum[];
  /** Seeds the waves. The browser gets it, so it must differ from the seed of the sums. */
  waveSeed: number;
}

export type MissionPhase =
  | { name: "asking"; tries: Try[]; deadline?: number }
  | { name: "paused"; leftMs: number }
  | { name: "marked"; attempt: TriedSum }
  | { name: "wave" }
  | { name: "finished"; at: number };

export interface MissionState {
  setup: MissionSetup;
  /** Counts the child's moves. A time-out does not add one, so a late answer is a second try. */
  step: number;
  phase: MissionPhase;
  attempts: TriedSum[];
  /** The hits in each wave so far. */
  waves: number[];
}
