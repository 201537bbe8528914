import type { Portrait } from "@/lib/family/household/member";
import type { Contest } from "./player-scores";
import type { GameSummary } from "./past-game";

export const RECENT_DAYS = 30;

const DAY_MS = 24 * 60 * 60 * 1000;

/** The league counts whole days. */
export function recentSince(now: number): number {
  return (Math.floor(now / DAY_MS) - RECENT_DAYS) * DAY_MS;
}

export interface Player {
  playerId: string;
  name: string;
  portrait: Portrait;
}

export interface Tally extends Player {
  played: number;
  won: number;
  points: number;
}

export interface LeagueRow extends Tally {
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

function byMerit(one: Tally, other: Tally): number {
  return other.won - one.won || other.points - one.points;
}

/** Those who have played, by wins and then by points. */
export function leagueOf(tallies: Tally[]): LeagueRow[] {
  const playing = tallies.filter(({ played }) => played > 0);
  return playing.toSorted(byMerit).map((tally) => ({
    ...tally,
    average: tally.points / tally.played,
    place: 1 + playing.filter((other) => byMerit(other, tally) < 0).length,
  }));
}
