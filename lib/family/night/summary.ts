/** How a team, or one who played alone, finished a quiz night. */
export interface NightScore {
  /** The household's player, for one of them who played alone. Otherwise the seat in the room. */
  playerId: string;
  /** The household's players who share this result. */
  memberIds: string[];
  total: number;
  /** The total without points for speed, which would outweigh every other game in the league. */
  merit: number;
  place: number;
}

export interface NightSummary {
  rounds: string[];
  /** Best first. */
  scores: NightScore[];
}

const RECORD = "-night";

/** A night's room has a group of its own, so the household's history holds it as a second play. */
export function recordIdOf(roomId: string): string {
  return roomId + RECORD;
}

export function roomIdOf(recordId: string): string {
  return recordId.slice(0, -RECORD.length);
}
