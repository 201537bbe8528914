import { eq } from "drizzle-orm";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { logError } from "@/lib/server/log";
import { prepared } from "@/lib/server/prepared";
import { readSetting, writeSetting } from "@/lib/server/settings";
import { plays } from "@/lib/server/tables/play";
import { unlessDiskIsFull } from "@/lib/server/upkeep/full-disk";
import { playsOf } from "./games";

const BEAT_MS = 1000;
/** A longer gap between heartbeats means a crash, a closed laptop or a clock that jumped. */
const GAP_MS = 5000;
const SWEEP_MS = 60_000;

const selectRunning = prepared((db) =>
  db
    .select({ id: plays.id, game: plays.game })
    .from(plays)
    .where(eq(plays.standing, "running"))
    .prepare(),
);

function lastBeatOf(db: Database, now: number): number {
  return Number(readSetting(db, "heartbeat") ?? now);
}

function isGap(lastBeat: number, now: number): boolean {
  return now - lastBeat > GAP_MS || now - lastBeat < -BEAT_MS;
}

/** Pauses every running clock at the time of the last heartbeat. */
export function interruptPlays(db: Database, now: number): void {
  const running = selectRunning(db).all();
  if (running.length === 0) return;
  const lastBeat = lastBeatOf(db, now);
  transaction(db, () => {
    for (const { id, game } of running) playsOf(game).interrupt(db, id, lastBeat, now);
    writeSetting(db, "heartbeat", String(now));
  });
}

/** The time to use for any look or move. It first pauses clocks if heartbeats were missed. */
export function playTime(db: Database, now = Date.now()): number {
  const lastBeat = lastBeatOf(db, now);
  if (!isGap(lastBeat, now)) return now;
  // If a full disk prevents the pause from being stored, the time stays at the last heartbeat.
  const resumed = unlessDiskIsFull(db, () => {
    interruptPlays(db, now);
    return now;
  });
  return resumed ?? lastBeat;
}

/** Writes only while some clock runs, so that an idle laptop's disk can rest. */
export function beat(db: Database, now: number): void {
  if (isGap(lastBeatOf(db, now), now)) interruptPlays(db, now);
  if (selectRunning(db).get()) writeSetting(db, "heartbeat", String(now));
}

/** Ends timed-out plays that nobody is viewing, or heartbeats would be written for ever. */
function sweep(db: Database, now: number): void {
  const time = playTime(db, now);
  for (const { id, game } of selectRunning(db).all()) playsOf(game).state(db, id, time);
}

type Work = (db: Database, now: number) => void;

/** `afterBeat` runs after each heartbeat, to store whatever else must survive a crash. */
export function startHeartbeat(db: Database, afterBeat: Work): void {
  const every = (ms: number, work: Work): void => {
    let isFailing = false;
    setInterval(() => {
      try {
        work(db, Date.now());
        isFailing = false;
      } catch (error) {
        // A full or busy disk must not take the server down with it, nor flood the log.
        if (!isFailing) logError("heartbeatFailed", error);
        isFailing = true;
      }
    }, ms).unref();
  };
  interruptPlays(db, Date.now());
  every(BEAT_MS, (_db, now) => {
    beat(db, now);
    afterBeat(db, now);
  });
  every(SWEEP_MS, sweep);
}
