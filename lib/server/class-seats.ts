import { and, eq } from "drizzle-orm";
import type { Database } from "./database";
import { announce } from "./live";
import { attempts, rooms, roomSeats, seatDevices } from "./room-tables";
import { plays } from "./tables";

export function roomIdsOf(db: Database, groupId: string): string[] {
  return db
    .select({ id: rooms.id })
    .from(plays)
    .innerJoin(rooms, eq(rooms.id, plays.id))
    .where(eq(plays.groupId, groupId))
    .all()
    .map(({ id }) => id);
}

export function tellRoomsOf(db: Database, groupId: string): void {
  for (const roomId of roomIdsOf(db, groupId)) announce(roomId, "everyone");
}

export function seatsHeldBy(
  db: Database,
  playerId: string,
): { roomId: string; isRemoved: boolean }[] {
  return db
    .select({ roomId: roomSeats.roomId, isRemoved: roomSeats.isRemoved })
    .from(roomSeats)
    .where(eq(roomSeats.playerId, playerId))
    .all();
}

/** With its attempts and its devices. */
export function moveSeat(db: Database, roomId: string, fromId: string, toId: string): void {
  for (const table of [roomSeats, seatDevices, attempts]) {
    const theirs = and(eq(table.roomId, roomId), eq(table.playerId, fromId));
    db.update(table).set({ playerId: toId }).where(theirs).run();
  }
}
