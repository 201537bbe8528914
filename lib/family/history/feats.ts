import { setsRecords } from "@/lib/mastermind/results";
import type { Outcome } from "./outcome";

/** What a personal best can be set in. The last two are Simon's games. */
export const CONTESTS = ["show", "round", "mastermind", "spacemaths", "repeat", "listen"] as const;
export type Contest = (typeof CONTESTS)[number];

/** What one player did in one game, as a number that can be indexed. */
export interface Feat {
  contest: Contest | "practice";
  /** Higher is better, and in a show it is the points. Null for what can set no best. */
  merit: number | null;
  isWin: boolean;
}

/** Leaves room under the attempts for the time, and under the score for the level. */
const SCALE = { attempt: 1e10, sum: 10 };

function alone(contest: Feat["contest"], merit: number | null): Feat[] {
  return [{ contest, merit, isWin: false }];
}

/** `isCodeKnown`: the household had met this MasterMind code before. */
export function featsOf(outcome: Outcome, playerId: string, isCodeKnown = false): Feat[] {
  switch (outcome.game) {
    case "show": {
      const score = outcome.scores.find((one) => one.playerId === playerId);
      if (!score) return [];
      const isWin = score.place === 1 && score.total > 0 && outcome.scores.length > 1;
      return [
        { contest: "show", merit: score.total, isWin },
        ...alone("round", Math.max(score.special, score.general)),
      ];
    }
    case "mastermind": {
      const cost = outcome.attempts * SCALE.attempt + Math.min(outcome.ms, SCALE.attempt - 1);
      return alone("mastermind", setsRecords(outcome) && !isCodeKnown ? -cost : null);
    }
    case "spacemaths":
      return alone(
        "spacemaths",
        outcome.score > 0 ? outcome.score * SCALE.sum + outcome.plan.level : null,
      );
    case "simon":
      return alone(outcome.mode, outcome.length || null);
    case "practice":
      return alone("practice", null);
  }
}
