import { and, desc, eq, ne } from "drizzle-orm";
import type { Standing } from "@/lib/play/game";
import type { Database } from "@/lib/server/database";
import { seatsIn } from "@/lib/server/school/room/room-seats";
import { findRoom } from "@/lib/server/school/room/rooms";
import type { StoredRoom } from "@/lib/server/school/room/stored-rooms";
import { players, plays } from "@/lib/server/tables/play";
import { rooms, roomSeats, seatDevices } from "@/lib/server/tables/school";

export interface HeldSeat {
  roomId: string;
  roomName: string;
  roomCode: string;
  groupId: string;
  standing: Standing;
  playerId: string;
  name: string;
  byCard: boolean;
}

const MOST_TO_CONTINUE = 3;

/** The seats that a device is showing, the latest first. */
export function seatsHeldBy(db: Database, deviceId: string | undefined): HeldSeat[] {
  const { roomId, playerId } = seatDevices;
  return db
    .select({
      roomId,
      roomName: rooms.name,
      roomCode: rooms.code,
      groupId: plays.groupId,
      standing: plays.standing,
      playerId,
      name: players.name,
      byCard: seatDevices.byCard,
    })
    .from(seatDevices)
    .innerJoin(roomSeats, and(eq(roomSeats.roomId, roomId), eq(roomSeats.playerId, playerId)))
    .innerJoin(players, eq(players.id, playerId))
    .innerJoin(rooms, eq(rooms.id, roomId))
    .innerJoin(plays, eq(plays.id, roomId))
    .where(
      and(
        eq(seatDevices.deviceId, deviceId ?? ""),
        eq(seatDevices.hasLeft, false),
        eq(roomSeats.isRemoved, false),
        ne(players.name, ""),
      ),
    )
    .orderBy(desc(seatDevices.at))
    .all();
}

/**
 * Who this device probably is: its seat in this room, or else its latest in the same class.
 * Somebody else may hold the device by now, so this alone never opens a seat that is taken.
 */
export function likelySeat(
  db: Database,
  room: StoredRoom,
  deviceId: string | undefined,
): HeldSeat | undefined {
  const held = seatsHeldBy(db, deviceId).filter(({ groupId }) => groupId === room.groupId);
  const here = held.find(({ roomId }) => roomId === room.id);
  const [latest] = held;
  if (here || !latest) return here;
  return seatsIn(db, room.id).some(({ playerId }) => playerId === latest.playerId)
    ? undefined
    : latest;
}

export function unfinishedSeats(
  db: Database,
  deviceId: string | undefined,
  now: number,
): HeldSeat[] {
  return (
    seatsHeldBy(db, deviceId)
      .filter(({ standing }) => standing !== "finished")
      // `findRoom` closes a room whose time is up, so the stored standing alone is not enough.
      .filter(({ roomId }) => findRoom(db, roomId, now)?.state.closedAt === undefined)
      .slice(0, MOST_TO_CONTINUE)
  );
}
