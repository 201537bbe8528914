import { and, eq, ne } from "drizzle-orm";
import type { Database } from "@/lib/server/database";
import { announce } from "@/lib/server/http/live";
import { addPupil } from "@/lib/server/rooms/pupils";
import { everySeatIn } from "@/lib/server/rooms/room-seats";
import { findRoom } from "@/lib/server/rooms/rooms";
import type { CurrentRoom, StoredRoom } from "@/lib/server/rooms/rooms";
import { plays } from "@/lib/server/tables/plays";
import { attempts, rooms, roomSeats, seatDevices } from "@/lib/server/tables/rooms";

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

interface PupilSeat {
  roomId: string;
  isRemoved: boolean;
}

export function seatsOfPupil(db: Database, playerId: string): PupilSeat[] {
  return db
    .select({ roomId: roomSeats.roomId, isRemoved: roomSeats.isRemoved })
    .from(roomSeats)
    .where(eq(roomSeats.playerId, playerId))
    .all();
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

/** With its attempts and its devices. */
export function moveSeat(db: Database, roomId: string, fromId: string, toId: string): void {
  for (const table of [roomSeats, seatDevices, attempts]) {
    const theirs = and(eq(table.roomId, roomId), eq(table.playerId, fromId));
    db.update(table).set({ playerId: toId }).where(theirs).run();
  }
}

/** Whoever was removed under this name may not have been this pupil, so their work is set apart. */
export function clearRemovedSeat(
  db: Database,
  room: StoredRoom,
  playerId: string,
  now: number,
): void {
  const seat = everySeatIn(db, room.id).find((one) => one.playerId === playerId);
  if (!seat?.isRemoved) return;
  moveSeat(db, room.id, playerId, addPupil(db, room.groupId, seat.name, null, now));
}

export function signOutDevices(db: Database, playerId: string): void {
  db.delete(seatDevices).where(eq(seatDevices.playerId, playerId)).run();
}
