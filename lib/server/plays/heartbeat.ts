import { eq } from "drizzle-orm";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { logError } from "@/lib/server/log";
import { prepared } from "@/lib/server/prepared";
import { readSetting, writeSetting } from "@/lib/server/settings";
import { plays } from "@/lib/server/tables/plays";
import { playsOf } from "./games";

const BEAT_MS = 1000;
/** A longer silence is a crash, a closed lid or a clock that jumped. */
const GAP_MS = 5000;
const SWEEP_MS = 60_000;

const selectRunning = prepared((db) =>
  db
    .select({ id: plays.id, game: plays.game })
    .from(plays)
    .where(eq(plays.standing, "running"))
    .prepare(),
);

/** Stops every running clock where it stood at the last beat. */
export function interruptPlays(db: Database, now: number): void {
  const running = selectRunning(db).all();
  if (running.length === 0) return;
  const lastBeat = Number(readSetting(db, "heartbeat") ?? now);
  transaction(db, () => {
    for (const { id, game } of running) playsOf(game).interrupt(db, id, lastBeat, now);
    writeSetting(db, "heartbeat", String(now));
  });
}

/** The time to play by. Take it from here before any look or move, so that a gap is seen first. */
export function playTime(db: Database, now = Date.now()): number {
  const silence = now - Number(readSetting(db, "heartbeat") ?? now);
  if (silence > GAP_MS || silence < -BEAT_MS) interruptPlays(db, now);
  return now;
}

/** Writes only while some clock runs, so that an idle laptop's disk can rest. */
export function beat(db: Database, now: number): void {
  playTime(db, now);
  if (selectRunning(db).get()) writeSetting(db, "heartbeat", String(now));
}

/** Lets time run out for plays that nobody is looking at, which would keep the heart beating. */
function sweep(db: Database, now: number): void {
  playTime(db, now);
  for (const { id, game } of selectRunning(db).all()) playsOf(game).state(db, id, now);
}

export function startHeartbeat(db: Database): void {
  const every = (ms: number, work: (db: Database, now: number) => void): void => {
    setInterval(() => {
      try {
        work(db, Date.now());
      } catch (error) {
        // A full or busy disk must not take the server down with it.
        logError("heartbeatFailed", error);
      }
    }, ms).unref();
  };
  interruptPlays(db, Date.now());
  every(BEAT_MS, beat);
  every(SWEEP_MS, sweep);
}
