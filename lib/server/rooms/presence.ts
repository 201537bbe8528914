import { usedMs } from "@/lib/room/attempt";
import { PING_MS } from "@/lib/room/settings";
import { isTicking } from "@/lib/round/round";
import type { Database } from "@/lib/server/database";
import { tellAttempt } from "./attempts";
import type { CurrentAttempt } from "./attempts";

/**
 * A connection that has lost its Wi-Fi stays open for minutes, so a pupil is known to be there
 * only by their page's requests.
 */
interface Sighting {
  at: number;
  hasLeft: boolean;
  attemptId: string | undefined;
  usedMs: number;
  wasTicking: boolean;
}

const MISSED_PINGS = 2;
const MOST_REMEMBERED = 20_000;

// Each route gets its own copy of this module, but they share globalThis.
const shared = globalThis as { quizmasterSightings?: Map<string, Sighting> };
const sightings = (shared.quizmasterSightings ??= new Map());

export interface SeatKey {
  roomId: string;
  playerId: string;
}

const keyOf = ({ roomId, playerId }: SeatKey): string => `${roomId} ${playerId}`;

function sightingOf(seat: SeatKey): Sighting | undefined {
  return sightings.get(keyOf(seat));
}

export function notePresence(seat: SeatKey, latest: CurrentAttempt | undefined, now: number): void {
  const round = latest?.play.kind === "quiz" ? latest.play.state.round : undefined;
  sightings.delete(keyOf(seat));
  sightings.set(keyOf(seat), {
    at: now,
    hasLeft: false,
    attemptId: latest?.attemptId,
    usedMs: round ? usedMs(round, now) : 0,
    wasTicking: round ? isTicking(round) : false,
  });
  const [longestUnseen = ""] = sightings.keys();
  if (sightings.size > MOST_REMEMBERED) sightings.delete(longestUnseen);
}

/** Their stream was closed: the phone is locked, or the tab hidden. */
export function noteLeaving(seat: SeatKey): void {
  const seen = sightingOf(seat);
  if (seen) seen.hasLeft = true;
}

export function isOnline(seat: SeatKey, now: number): boolean {
  const seen = sightingOf(seat);
  if (!seen || seen.hasLeft) return false;
  return now - seen.at < MISSED_PINGS * (seen.wasTicking ? PING_MS.ticking : PING_MS.idle);
}

/** The time that their clock has run down since they were last heard of, if that is long ago. */
export function unheardMs(seat: SeatKey, latest: CurrentAttempt | undefined, now: number): number {
  const seen = sightingOf(seat);
  if (latest?.play.kind !== "quiz" || seen?.attemptId !== latest.attemptId) return 0;
  if (now - seen.at < MISSED_PINGS * PING_MS.ticking) return 0;
  return Math.max(0, usedMs(latest.play.state.round, now) - seen.usedMs);
}

/** Writes that time into the attempt, once, where the teacher can give it back. */
export function recordUnheard(
  db: Database,
  seat: SeatKey,
  latest: CurrentAttempt | undefined,
  now: number,
): void {
  const [ms, seen] = [unheardMs(seat, latest, now), sightingOf(seat)];
  if (ms === 0 || !latest || !seen) return;
  tellAttempt(db, latest.attemptId, { type: "noteOffline", ms }, now);
  seen.usedMs += ms;
}
