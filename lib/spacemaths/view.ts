import type { Plan } from "./plan";
import { resultOf, RIGHT_PER_WAVE, rightCount, scoreOf } from "./results";
import type { MissionResult } from "./results";
import type { TriedSum, MissionState, Try } from "./state";
import type { Sum } from "./sums";

export type AskedSum = Omit<Sum, "answer">;

export type PhaseView =
  | { name: "asking"; question: AskedSum; tries: Try[]; leftMs?: number }
  | { name: "paused" }
  | { name: "marked"; attempt: TriedSum }
  | { name: "wave"; seed: number }
  | { name: "finished"; result: MissionResult };

export interface MissionView {
  plan: Plan;
  step: number;
  /** How many sums the child has finished, out of `total`. */
  done: number;
  total: number;
  score: number;
  bonus: number;
  /** Right answers since the last wave. */
  towardsWave: number;
  phase: PhaseView;
}

function viewPhase(state: MissionState, now: number): PhaseView {
  const { phase, setup, attempts, waves } = state;
  switch (phase.name) {
    case "asking": {
      const sum = setup.sums[attempts.length];
      if (!sum) throw new Error("There is no sum left to ask.");
      const { answer, ...question } = sum;
      const leftMs = phase.deadline === undefined ? undefined : Math.max(0, phase.deadline - now);
      return { name: "asking", question, tries: phase.tries, leftMs };
    }
    case "paused":
      return { name: "paused" };
    case "marked":
      return phase;
    case "wave":
      return { name: "wave", seed: setup.waveSeed + waves.length };
    case "finished":
      return { name: "finished", result: resultOf(state) };
  }
}

export function viewMission(state: MissionState, now: number): MissionView {
  const { setup, step, attempts, waves } = state;
  return {
    plan: setup.plan,
    step,
    done: attempts.length,
    total: setup.sums.length,
    score: scoreOf(attempts),
    bonus: resultOf(state).bonus,
    towardsWave: rightCount(attempts) - waves.length * RIGHT_PER_WAVE,
    phase: viewPhase(state, now),
  };
}
