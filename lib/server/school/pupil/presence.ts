import { eq } from "drizzle-orm";
import { usedMs } from "@/lib/school/pupil/attempt";
import { PING_MS } from "@/lib/school/room/settings";
import { isTicking } from "@/lib/play/round/round";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { prepared } from "@/lib/server/prepared";
import { plays } from "@/lib/server/tables/play";
import { attempts } from "@/lib/server/tables/school";
import { attemptsIn, tellAttempt } from "./attempts";
import type { CurrentAttempt } from "./attempts";
import type { CurrentRoom } from "@/lib/server/school/room/stored-rooms";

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
  /** Their silence since then is in their attempt, where it outlasts a restart. */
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
  const round = latest?.play.kind === "quiz" ? latest.play.state.round : undefined;
  sightings.delete(keyOf(seat));
  sightings.set(keyOf(seat), {
    at: now,
    hasLeft: false,
    attemptId: latest?.attemptId,
    usedMs: round ? usedMs(round, now) : 0,
    wasTicking: round ? isTicking(round) : false,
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

/** For a server that has not heard of them since it started: their silence counts from now. */
function expectPupil(seat: SeatKey, latest: CurrentAttempt, now: number): void {
  if (sightingOf(seat)) return;
  notePresence(seat, latest, now);
  noteLeaving(seat);
}

/** For when the teacher sets clocks going, whose pupils may not be there. */
export function expectPupils(db: Database, room: CurrentRoom, now: number): void {
  for (const attempt of attemptsIn(db, room, now)) {
    if (!attempt.isFinished)
      expectPupil({ roomId: room.id, playerId: attempt.playerId }, attempt, now);
  }
}

/** The time that their clock has run down since they were last heard of, if that is long ago. */
export function unheardMs(seat: SeatKey, latest: CurrentAttempt | undefined, now: number): number {
  if (latest?.play.kind !== "quiz") return 0;
  const [{ round, silentSinceMs }, seen] = [latest.play.state, sightingOf(seat)];
  const isSilent = seen?.attemptId === latest.attemptId && now - seen.at >= SILENCE_MS;
  const sinceMs = silentSinceMs ?? (isSilent ? seen.usedMs : Infinity);
  return Math.max(0, usedMs(round, now) - sinceMs);
}

/** Adds that time, once, to what the teacher can give back. Says whether the attempt changed. */
export function recordUnheard(
  db: Database,
  seat: SeatKey,
  latest: CurrentAttempt | undefined,
  now: number,
): boolean {
  if (latest?.play.kind !== "quiz") return false;
  const [{ round, silentSinceMs }, ms] = [latest.play.state, unheardMs(seat, latest, now)];
  if (ms === 0 && silentSinceMs === undefined) return false;
  tellAttempt(db, latest.attemptId, { type: "noteOffline", ms }, now);
  const seen = sightingOf(seat);
  if (seen) Object.assign(seen, { usedMs: usedMs(round, now), isStored: false });
  return true;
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
      return isDue ? { attemptId, seen } : [];
    });
  if (silent.length === 0) return;
  transaction(db, () => {
    for (const { attemptId, seen } of silent)
      tellAttempt(db, attemptId, { type: "noteSilence", usedMs: seen.usedMs }, now);
  });
  for (const { seen } of silent) seen.isStored = true;
}
