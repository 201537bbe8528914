import type { Portrait } from "@/lib/family/household/member";
import type { GameSummary } from "./past-game";
import type { Contest } from "./player-scores";

export const RECENT_DAYS = 30;

const DAY_MS = 24 * 60 * 60 * 1000;

/** When the league's recent period begins, rounded down to a whole day. */
export function recentSince(now: number): number {
  return (Math.floor(now / DAY_MS) - RECENT_DAYS) * DAY_MS;
}

export interface Player {
  playerId: string;
  name: string;
  portrait: Portrait;
}

export interface LeagueTotals extends Player {
  played: number;
  won: number;
  points: number;
}

export interface LeagueRow extends LeagueTotals {
  average: number;
  /** From 1. Players who are level on wins and points share a place. */
  place: number;
}

export interface Best {
  contest: Contest;
  playId: string;
  playedAt: number;
  summary: GameSummary;
}

export interface PlayerBests extends Player {
  bests: Best[];
}

function byMerit(one: LeagueTotals, other: LeagueTotals): number {
  return other.won - one.won || other.points - one.points;
}

/** Ranks those who have played, by wins and then by points. */
export function leagueOf(totals: LeagueTotals[]): LeagueRow[] {
  const playing = totals.filter(({ played }) => played > 0);
  return playing.toSorted(byMerit).map((sums) => ({
    ...sums,
    average: sums.points / sums.played,
    place: 1 + playing.filter((other) => byMerit(other, sums) < 0).length,
  }));
}
