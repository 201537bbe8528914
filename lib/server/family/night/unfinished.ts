import { setImmediate as giveWay } from "node:timers/promises";
import { and, desc, eq, gt, isNull, lt, ne } from "drizzle-orm";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { logError } from "@/lib/server/log";
import { ABANDONED_AFTER_MS, lastTouched } from "@/lib/server/play/abandoned";
import { findHousehold, grantRole, UNFINISHED } from "@/lib/server/play/devices";
import { seatOn, seatsIn } from "@/lib/server/school/room/room-seats";
import { roomWithId } from "@/lib/server/school/room/stored-rooms";
import type { StoredRoom } from "@/lib/server/school/room/stored-rooms";
import { plays } from "@/lib/server/tables/play";
import { rooms } from "@/lib/server/tables/school";
import { moveAsHost } from "@/lib/server/together/hosting";
import { leadsFrom } from "@/lib/server/together/leaders";
import { recallControls } from "@/lib/server/together/lending";
import { deleteNight, isOwnNight, recordOf } from "./nights";

export interface UnfinishedNight {
  id: string;
  game: "together";
  createdAt: number;
  names: string[];
  isLedElsewhere: boolean;
}

/** The latest unfinished quiz nights of this device's household. */
export function unfinishedNights(
  db: Database,
  deviceId: string | undefined,
  now: number,
): UnfinishedNight[] {
  return db
    .select({ id: rooms.id, createdAt: plays.createdAt })
    .from(rooms)
    .innerJoin(plays, eq(plays.id, rooms.id))
    .where(
      and(
        eq(rooms.householdId, findHousehold(db, deviceId) ?? ""),
        ne(plays.standing, "finished"),
        gt(plays.createdAt, now - UNFINISHED.keptForMs),
      ),
    )
    .orderBy(desc(plays.createdAt))
    .limit(UNFINISHED.most)
    .all()
    .map((night) => ({
      ...night,
      game: "together",
      // A device with a seat has that under Continue too, and the two must not look alike.
      names: seatOn(db, night.id, deviceId)
        ? []
        : seatsIn(db, night.id).flatMap(({ name }) => name || []),
      isLedElsewhere: !leadsFrom(db, { id: night.id, ownerId: null }, deviceId),
    }));
}

/** Gives a night's controls to this device, if it is one of the household's. Says whether it did. */
export function takeControls(db: Database, roomId: string, deviceId: string): boolean {
  const room = roomWithId(db, roomId);
  if (!room || !isOwnNight(db, room, deviceId)) return false;
  transaction(db, () => {
    recallControls(db, room, deviceId);
    grantRole(db, roomId, deviceId, "host");
  });
  return true;
}

/** A night in which anything was played ends where it stood. Any other is deleted. */
function putAway(db: Database, room: StoredRoom, now: number): void {
  transaction(db, () => {
    moveAsHost(db, room.id, { type: "end" }, now);
    if (!recordOf(db, room.id)) deleteNight(db, room);
  });
}

/** Takes a night off its household's Continue list. */
export function dismissNight(db: Database, roomId: string, deviceId: string, now: number): void {
  const room = roomWithId(db, roomId);
  if (room && isOwnNight(db, room, deviceId)) putAway(db, room, now);
}

/** Clears the old nights that are in no history, one at a time, so that other requests are served. */
export async function clearAbandonedNights(db: Database, now: number): Promise<void> {
  const before = now - ABANDONED_AFTER_MS;
  const old = db
    .select({ id: rooms.id })
    .from(rooms)
    .innerJoin(plays, eq(plays.id, rooms.id))
    .where(and(isNull(rooms.ownerId), lt(plays.createdAt, before)))
    .all();
  for (const { id } of old) {
    await giveWay();
    try {
      const [room, touchedAt] = [roomWithId(db, id), lastTouched(db, id)];
      if (room && touchedAt < before && !recordOf(db, id)) putAway(db, room, touchedAt);
    } catch (error) {
      // One unreadable night must not stop the others from being cleared.
      logError("clearingFailed", error);
    }
  }
}
