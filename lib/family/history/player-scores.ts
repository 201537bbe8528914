import { setsRecords } from "@/lib/mastermind/results";
import { winnersOf } from "@/lib/show/scores";
import type { GameSummary } from "./past-game";

/** What a personal best can be set in. The last two are Simon's games. */
export const CONTESTS = ["show", "round", "mastermind", "spacemaths", "repeat", "listen"] as const;
export type Contest = (typeof CONTESTS)[number];

/** One player's score in one finished game, as a number that can be indexed. */
export interface PlayerScore {
  contest: Contest | "practice" | "night";
  /** Higher is better. In a show or a quiz night it is the points. Null if the game cannot set a personal best. */
  merit: number | null;
  isWin: boolean;
}

/** A merit packs two numbers into one: attempts and then time, or score and then level. */
const SCALE = { attempt: 1e10, sum: 10 };

function alone(contest: PlayerScore["contest"], merit: number | null): PlayerScore[] {
  return [{ contest, merit, isWin: false }];
}

/** `isCodeKnown`: the household had met this MasterMind code before. */
export function playerScoresOf(
  summary: GameSummary,
  playerId: string,
  isCodeKnown = false,
): PlayerScore[] {
  switch (summary.game) {
    case "show": {
      const score = summary.scores.find((one) => one.playerId === playerId);
      if (!score) return [];
      const isWin = winnersOf(summary.scores).includes(score);
      return [
        { contest: "show", merit: score.total, isWin },
        ...alone("round", Math.max(score.special, score.general)),
      ];
    }
    case "mastermind": {
      const cost = summary.attempts * SCALE.attempt + Math.min(summary.ms, SCALE.attempt - 1);
      return alone("mastermind", setsRecords(summary) && !isCodeKnown ? -cost : null);
    }
    case "spacemaths":
      return alone(
        "spacemaths",
        summary.score > 0 ? summary.score * SCALE.sum + summary.plan.level : null,
      );
    case "simon":
      return alone(summary.mode, summary.length || null);
    case "practice":
      return alone("practice", null);
    case "together": {
      const score = summary.scores.find(({ memberIds }) => memberIds.includes(playerId));
      if (!score) return [];
      const isWin = winnersOf(summary.scores).includes(score);
      return [{ contest: "night", merit: score.merit, isWin }];
    }
  }
}
