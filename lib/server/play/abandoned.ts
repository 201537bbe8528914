import { setImmediate as giveWay } from "node:timers/promises";
import { and, eq, inArray, lt, notExists, sql } from "drizzle-orm";
import type { SQL } from "drizzle-orm";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { announce } from "@/lib/server/http/live";
import { logError } from "@/lib/server/log";
import { members } from "@/lib/server/tables/households";
import { events, grants, groups, players, plays, seats } from "@/lib/server/tables/play";
import { findHousehold } from "./devices";
import { deletePlays } from "./play-removal";
import { windUp } from "./winding-up";

export const ABANDONED_AFTER_MS = 30 * 24 * 60 * 60 * 1000;

const touchedAt = sql<number>`coalesce(
  (select ${events.at} from ${events} where ${events.playId} = ${plays.id}
    order by ${events.number} desc limit 1),
  ${plays.createdAt})`;

/** When a play's latest move was made, or else when it was dealt. */
export function lastTouched(db: Database, playId: string): number {
  return db.select({ touchedAt }).from(plays).where(eq(plays.id, playId)).get()?.touchedAt ?? 0;
}

interface HomePlay {
  id: string;
  game: string;
  groupId: string;
  touchedAt: number;
}

/** Unfinished household games. Rooms and their attempts belong to other groups. */
function unfinishedAtHome(db: Database, condition: SQL | undefined): HomePlay[] {
  return db
    .select({ id: plays.id, game: plays.game, groupId: plays.groupId, touchedAt })
    .from(plays)
    .innerJoin(groups, and(eq(groups.id, plays.groupId), eq(groups.kind, "household")))
    .where(and(inArray(plays.standing, ["waiting", "running"]), condition))
    .all();
}

/** Deletes the guests who are no longer in any game. */
function dropUnseatedGuests(db: Database, householdId: string): void {
  const seated = db.select().from(seats).where(eq(seats.playerId, players.id));
  const remembered = db.select().from(members).where(eq(members.playerId, players.id));
  db.delete(players)
    .where(and(eq(players.groupId, householdId), notExists(seated), notExists(remembered)))
    .run();
}

function putAway(db: Database, play: HomePlay): void {
  transaction(db, () => {
    if (windUp(db, play, play.touchedAt)) return;
    deletePlays(db, [play.id]);
    dropUnseatedGuests(db, play.groupId);
  });
  announce(play.id, "everyone");
}

/** Takes a game off a device's Continue list. Another household's game goes on without it. */
export function dismissPlay(db: Database, playId: string, deviceId: string): void {
  const [play] = unfinishedAtHome(db, eq(plays.id, playId));
  if (!play) return;
  if (play.groupId === findHousehold(db, deviceId)) return putAway(db, play);
  db.delete(grants)
    .where(and(eq(grants.playId, playId), eq(grants.deviceId, deviceId)))
    .run();
}

/** Clears one game at a time, so that other requests are served in between. */
export async function clearAbandonedPlays(db: Database, now: number): Promise<void> {
  const isAbandoned = lt(touchedAt, now - ABANDONED_AFTER_MS);
  for (const { id } of unfinishedAtHome(db, isAbandoned)) {
    await giveWay();
    try {
      // Somebody may have come back to it in the meantime.
      const [play] = unfinishedAtHome(db, and(eq(plays.id, id), isAbandoned));
      if (play) putAway(db, play);
    } catch (error) {
      // One unreadable game must not stop the others from being cleared.
      logError("clearingFailed", error);
    }
  }
}
