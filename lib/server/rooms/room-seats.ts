import { and, eq, sql } from "drizzle-orm";
import type { Database } from "@/lib/server/database";
import { prepared } from "@/lib/server/prepared";
import { players } from "@/lib/server/tables/plays";
import { pupils, roomSeats, seatDevices } from "@/lib/server/tables/rooms";
import { pupilColumns } from "./pupils";
import type { Pupil } from "./pupils";

export interface RoomSeat extends Pupil {
  seatCode: string;
  isRemoved: boolean;
}

const seatColumns = { ...pupilColumns, seatCode: roomSeats.code, isRemoved: roomSeats.isRemoved };

const selectSeats = prepared((db) =>
  db
    .select(seatColumns)
    .from(roomSeats)
    .innerJoin(players, eq(players.id, roomSeats.playerId))
    .innerJoin(pupils, eq(pupils.playerId, roomSeats.playerId))
    .where(eq(roomSeats.roomId, sql.placeholder("roomId")))
    .orderBy(sql`${roomSeats}.rowid`)
    .prepare(),
);

/** In the order that they joined, the removed included. */
export function everySeatIn(db: Database, roomId: string): RoomSeat[] {
  return selectSeats(db).all({ roomId });
}

export function seatsIn(db: Database, roomId: string): RoomSeat[] {
  return everySeatIn(db, roomId).filter(({ isRemoved }) => !isRemoved);
}

const selectSeatOn = prepared((db) =>
  db
    .select(seatColumns)
    .from(seatDevices)
    .innerJoin(
      roomSeats,
      and(eq(roomSeats.roomId, seatDevices.roomId), eq(roomSeats.playerId, seatDevices.playerId)),
    )
    .innerJoin(players, eq(players.id, roomSeats.playerId))
    .innerJoin(pupils, eq(pupils.playerId, roomSeats.playerId))
    .where(
      and(
        eq(seatDevices.deviceId, sql.placeholder("deviceId")),
        eq(seatDevices.roomId, sql.placeholder("roomId")),
      ),
    )
    .prepare(),
);

/** The seat that a device is showing, unless its pupil has been removed or erased. */
export function seatOn(
  db: Database,
  roomId: string,
  deviceId: string | undefined,
): RoomSeat | undefined {
  const seat = selectSeatOn(db).get({ roomId, deviceId: deviceId ?? "" });
  return seat?.name && !seat.isRemoved ? seat : undefined;
}

export function showSeat(
  db: Database,
  roomId: string,
  deviceId: string,
  playerId: string,
  at: number,
): void {
  db.insert(seatDevices)
    .values({ roomId, deviceId, playerId, at })
    .onConflictDoUpdate({
      target: [seatDevices.deviceId, seatDevices.roomId],
      set: { playerId, at },
    })
    .run();
}

/** Every seat, in every room, or the next pupil could read the last one's answers. */
export function handOver(db: Database, deviceId: string): void {
  db.delete(seatDevices).where(eq(seatDevices.deviceId, deviceId)).run();
}
