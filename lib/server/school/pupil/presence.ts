import { eq } from "drizzle-orm";
import { isFinished } from "@/lib/school/pupil/pupil-view";
import { PING_MS } from "@/lib/school/room/settings";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { prepared } from "@/lib/server/prepared";
import { findRoom } from "@/lib/server/school/room/rooms";
import type { CurrentRoom } from "@/lib/server/school/room/stored-rooms";
import { plays } from "@/lib/server/tables/play";
import { attempts } from "@/lib/server/tables/school";
import { attemptsIn, attemptsOf, tellAttempt } from "./attempts";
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
  /** The silence since `at` has been stored in their attempt, so it survives a restart. */
  isStored: boolean;
}

const MISSED_PINGS = 2;
const SILENCE_MS = MISSED_PINGS * PING_MS.ticking;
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
  sightings.delete(keyOf(seat));
  sightings.set(keyOf(seat), {
    at: now,
    hasLeft: false,
    attemptId: latest?.attemptId,
    usedMs: latest?.clock?.usedMs ?? 0,
    wasTicking: latest?.clock?.isTicking ?? false,
    isStored: false,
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

/** Starts counting a pupil's silence from now, if the server has not seen them since it started. */
function expectPupil(seat: SeatKey, latest: CurrentAttempt, now: number): void {
  if (sightingOf(seat)) return;
  notePresence(seat, latest, now);
  noteLeaving(seat);
}

/** Call it when the teacher starts clocks, since some of the pupils may be offline. */
export function expectPupils(db: Database, room: CurrentRoom, now: number): void {
  for (const attempt of attemptsIn(db, room, now)) {
    if (!isFinished(attempt))
      expectPupil({ roomId: room.id, playerId: attempt.playerId }, attempt, now);
  }
}

/** How much of a pupil's time has run since they went silent. A short silence counts as 0. */
export function unheardMs(roomId: string, latest: CurrentAttempt, now: number): number {
  const { attemptId, playerId, clock } = latest;
  const seen = sightingOf({ roomId, playerId });
  const isSilent = seen?.attemptId === attemptId && now - seen.at >= SILENCE_MS;
  const sinceMs = clock?.silentSinceMs ?? (isSilent ? seen.usedMs : Infinity);
  return Math.max(0, (clock?.usedMs ?? 0) - sinceMs);
}

/** Adds `unheardMs`, once, to the time that the teacher can give back. Returns the attempt. */
export function recordUnheard(
  db: Database,
  room: CurrentRoom,
  latest: CurrentAttempt,
  now: number,
): CurrentAttempt {
  const [{ playerId, clock }, ms] = [latest, unheardMs(room.id, latest, now)];
  if (!clock || (ms === 0 && clock.silentSinceMs === undefined)) return latest;
  const told = tellAttempt(db, room, latest, { type: "noteOffline", ms }, now);
  const seen = sightingOf({ roomId: room.id, playerId });
  if (seen) Object.assign(seen, { usedMs: clock.usedMs, isStored: false });
  return told;
}

const selectRunning = prepared((db) =>
  db
    .select({ attemptId: attempts.id, roomId: attempts.roomId, playerId: attempts.playerId })
    .from(plays)
    .innerJoin(attempts, eq(attempts.id, plays.id))
    .where(eq(plays.standing, "running"))
    .prepare(),
);

/** Writes down who has fallen silent while their clock runs. One write covers a whole outage. */
export function storeSilences(db: Database, now: number): void {
  const silent = selectRunning(db)
    .all()
    .flatMap(({ attemptId, ...seat }) => {
      const seen = sightingOf(seat);
      const isDue = seen?.attemptId === attemptId && !seen.isStored && now - seen.at >= SILENCE_MS;
      return isDue ? { ...seat, seen } : [];
    });
  if (silent.length === 0) return;
  transaction(db, () => {
    for (const { roomId, playerId, seen } of silent) {
      const room = findRoom(db, roomId, now);
      const latest = room && attemptsOf(db, room, playerId, now).at(-1);
      if (latest) tellAttempt(db, room, latest, { type: "noteSilence", usedMs: seen.usedMs }, now);
    }
  });
  for (const { seen } of silent) seen.isStored = true;
}
