import { and, eq, ne, sql } from "drizzle-orm";
import type { SQL } from "drizzle-orm";
import { newCode } from "@/lib/common/codes";
import { CODE_LENGTH } from "@/lib/school/join/names";
import { ROOM } from "@/lib/school/room/settings";
import type { Database } from "@/lib/server/database";
import { announce } from "@/lib/server/http/live";
import { prepared } from "@/lib/server/prepared";
import { unguessable } from "@/lib/server/random";
import { players } from "@/lib/server/tables/play";
import { pupils, roomSeats, seatDevices } from "@/lib/server/tables/school";
import { pupilColumns } from "./pupils";
import type { Pupil } from "./pupils";
import type { CurrentRoom } from "./stored-rooms";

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

const selectEdition = prepared((db) =>
  db
    .select({
      edition: sql<
        string | null
      >`group_concat(json_array(${players.id}, ${players.name}, ${pupils.code}))`,
    })
    .from(roomSeats)
    .innerJoin(players, eq(players.id, roomSeats.playerId))
    .innerJoin(pupils, eq(pupils.playerId, roomSeats.playerId))
    .where(and(eq(roomSeats.roomId, sql.placeholder("roomId")), eq(roomSeats.isRemoved, false)))
    .prepare(),
);

/** A text that changes with who is seated, their names and their cards. It is quicker to read than they are. */
export function editionOfSeats(db: Database, roomId: string): string {
  return selectEdition(db).get({ roomId })?.edition ?? "";
}

/** How many more people a room takes. A team has a seat, but is nobody. */
export function placesLeftIn(db: Database, { id, state }: CurrentRoom): number {
  const teams = new Set(state.game?.teams);
  return ROOM.mostPupils - seatsIn(db, id).filter(({ playerId }) => !teams.has(playerId)).length;
}

const countSeated = prepared((db) =>
  db
    .select({ count: sql<number>`count(*)` })
    .from(roomSeats)
    .innerJoin(players, and(eq(players.id, roomSeats.playerId), ne(players.name, "")))
    .where(and(eq(roomSeats.roomId, sql.placeholder("roomId")), eq(roomSeats.isRemoved, false)))
    .prepare(),
);

/** Without the removed and the erased. */
export function countSeats(db: Database, roomId: string): number {
  return countSeated(db).get({ roomId })?.count ?? 0;
}

export interface ShownSeat extends RoomSeat {
  /** The device was given the code on the pupil's card. */
  byCard: boolean;
}

const selectSeatOn = prepared((db) =>
  db
    .select({ ...seatColumns, byCard: seatDevices.byCard })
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
        eq(seatDevices.hasLeft, false),
      ),
    )
    .prepare(),
);

/** The seat that a device is showing, unless its pupil has been removed or erased. */
export function seatOn(
  db: Database,
  roomId: string,
  deviceId: string | undefined,
): ShownSeat | undefined {
  const seat = selectSeatOn(db).get({ roomId, deviceId: deviceId ?? "" });
  return seat?.name && !seat.isRemoved ? seat : undefined;
}

function isSeat(roomId: string, playerId: string): SQL | undefined {
  return and(eq(roomSeats.roomId, roomId), eq(roomSeats.playerId, playerId));
}

export function addSeat(db: Database, roomId: string, playerId: string): void {
  const code = newCode(CODE_LENGTH.personal, unguessable);
  db.insert(roomSeats).values({ roomId, playerId, code, isRemoved: false }).run();
  announce(roomId, "watchers");
}

export function renewSeatCode(db: Database, roomId: string, playerId: string): void {
  const code = newCode(CODE_LENGTH.personal, unguessable);
  db.update(roomSeats).set({ code }).where(isSeat(roomId, playerId)).run();
}

export function setRemoved(
  db: Database,
  roomId: string,
  playerId: string,
  isRemoved: boolean,
): void {
  db.update(roomSeats).set({ isRemoved }).where(isSeat(roomId, playerId)).run();
}

export function deleteSeat(db: Database, roomId: string, playerId: string): void {
  db.delete(roomSeats).where(isSeat(roomId, playerId)).run();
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
