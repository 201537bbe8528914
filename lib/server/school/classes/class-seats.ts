import { and, eq, ne } from "drizzle-orm";
import type { Database } from "@/lib/server/database";
import { announce } from "@/lib/server/http/live";
import { findRoom } from "@/lib/server/school/room/rooms";
import type { CurrentRoom } from "@/lib/server/school/room/stored-rooms";
import { plays } from "@/lib/server/tables/play";
import { rooms, roomSeats, seatDevices } from "@/lib/server/tables/school";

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

/** The rooms in which they have a seat, and have not been removed from it. */
export function roomsSeating(
  db: Database,
  playerId: string,
  now: number,
  which: "all" | "open" = "all",
): CurrentRoom[] {
  const isOpen = which === "open" ? ne(plays.standing, "finished") : undefined;
  return db
    .select({ id: plays.id })
    .from(roomSeats)
    .innerJoin(plays, eq(plays.id, roomSeats.roomId))
    .where(and(eq(roomSeats.playerId, playerId), eq(roomSeats.isRemoved, false), isOpen))
    .all()
    .flatMap(({ id }) => findRoom(db, id, now) ?? []);
}

export function signOutDevices(db: Database, playerId: string): void {
  db.delete(seatDevices).where(eq(seatDevices.playerId, playerId)).run();
}
