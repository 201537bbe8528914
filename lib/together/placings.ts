import { collect } from "@/lib/common/collect";
import type { Entrant } from "./entrants";
import { NO_SCORE } from "./tally";
import type { EntrantScore } from "./tally";

export interface Placed extends EntrantScore {
  entrant: Entrant;
  /** Equal scores share a place, unless a tie-break has parted them. */
  place: number;
  /** The place without the points just gained. */
  placeBefore: number;
}

/** Groups of equal worth, the best first. */
function levelsOf(
  scores: EntrantScore[],
  worth: (score: EntrantScore) => number,
): EntrantScore[][] {
  return [...collect(scores, worth)].sort(([one], [other]) => other - one).map(([, own]) => own);
}

/** A tie-break parts only those who were all in it. Marking again can bring another level with them. */
function parted(level: EntrantScore[], tieBreak = 0): EntrantScore[][] {
  if (level.every(({ tieBreaks }) => tieBreak >= tieBreaks.length)) return [level];
  const wereAllIn = level.every(({ tieBreaks }) => tieBreaks[tieBreak] !== undefined);
  const levels = wereAllIn ? levelsOf(level, ({ tieBreaks }) => tieBreaks[tieBreak] ?? 0) : [level];
  return levels.flatMap((own) => parted(own, tieBreak + 1));
}

function placesOf(scores: EntrantScore[]): Map<EntrantScore, number> {
  const places = new Map<EntrantScore, number>();
  for (const level of levelsOf(scores, ({ points }) => points).flatMap((own) => parted(own))) {
    const place = places.size + 1;
    for (const score of level) places.set(score, place);
  }
  return places;
}

/** Every entrant, best first. */
export function placingsOf(entrants: Entrant[], scores: Map<string, EntrantScore>): Placed[] {
  const now = entrants.map((entrant) => ({
    entrant,
    ...(scores.get(entrant.playerId) ?? NO_SCORE),
  }));
  const before = now.map(({ points, gained }) => ({ ...NO_SCORE, points: points - gained }));
  const [places, placesBefore] = [placesOf(now), placesOf(before)];
  return now
    .map((score, at) => ({
      ...score,
      place: places.get(score) ?? 1,
      placeBefore: placesBefore.get(before[at] ?? score) ?? 1,
    }))
    .sort((one, other) => one.place - other.place);
}

/** Those who share first place, if there are several and they have scored. */
export function tiedIn(placings: Placed[]): string[] {
  const first = placings.filter(({ place, points }) => place === 1 && points > 0);
  return first.length > 1 ? first.map(({ entrant }) => entrant.playerId) : [];
}
