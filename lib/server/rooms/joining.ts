import { newCode, tidyCode } from "@/lib/game/codes";
import { ok, refuse } from "@/lib/game/result";
import type { Result } from "@/lib/game/result";
import { CODE_LENGTH, nameKey, whoIs } from "@/lib/room/names";
import { phaseOf } from "@/lib/room/room";
import { ROOM } from "@/lib/room/settings";
import type { NameRefusal } from "@/lib/room/views";
import { clearRemovedSeat } from "@/lib/server/classes/class-seats";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { announce } from "@/lib/server/http/live";
import { unguessable } from "@/lib/server/random";
import { roomSeats } from "@/lib/server/tables/rooms";
import { addPupil, pupilNameFrom, pupilsIn } from "./pupils";
import { seatOn, seatsIn, showSeat } from "./room-seats";
import type { CurrentRoom } from "./rooms";

type DoorRefusal = "roomLocked" | "roomClosed" | "roomFull";
export type JoinRefusal =
  DoorRefusal | NameRefusal | "whichOne" | "notOnList" | "wrongPersonalCode";

export interface Joiner {
  deviceId: string;
  name: string;
  /** Has been told that the name is not on the class's list, and joins all the same. */
  asGuest?: boolean;
}

export function doorRefusal(db: Database, room: CurrentRoom, now: number): DoorRefusal | undefined {
  if (["closing", "closed"].includes(phaseOf(room.state, now))) return "roomClosed";
  if (room.state.isLocked) return "roomLocked";
  return seatsIn(db, room.id).length >= ROOM.mostPupils ? "roomFull" : undefined;
}

function takeSeat(
  db: Database,
  room: CurrentRoom,
  playerId: string,
  deviceId: string,
  now: number,
): string {
  clearRemovedSeat(db, room, playerId, now);
  const code = newCode(CODE_LENGTH.personal, unguessable);
  db.insert(roomSeats).values({ roomId: room.id, playerId, code, isRemoved: false }).run();
  showSeat(db, room.id, deviceId, playerId, now);
  announce(room.id, "watchers");
  return playerId;
}

/** Seats a pupil by name, and returns their id. A name never opens a seat that is taken. */
export function joinRoom(
  db: Database,
  room: CurrentRoom,
  joiner: Joiner,
  now: number,
): Result<string, JoinRefusal> {
  const typed = pupilNameFrom(joiner.name);
  if (!typed.ok) return typed;
  const name = typed.value;
  return transaction(db, () => {
    const known = pupilsIn(db, room.groupId);
    const list = known.filter(({ code }) => code !== null);
    const isNamesake = (other: { name: string }): boolean => nameKey(other.name) === nameKey(name);
    const meant = joiner.asGuest ? list.filter(isNamesake) : whoIs(name, list);
    const listed = meant.length === 1 ? meant[0] : undefined;
    const seated = seatsIn(db, room.id).find(
      (seat) => seat.playerId === listed?.playerId || isNamesake(seat),
    );
    // The first reply may have been lost on its way.
    if (seated && seatOn(db, room.id, joiner.deviceId)?.playerId === seated.playerId)
      return ok(seated.playerId);
    if (seated) return refuse("nameTaken", { name: seated.name });
    const refusal = doorRefusal(db, room, now);
    if (refusal) return refuse(refusal);
    if (meant.length > 1) return refuse("whichOne", { name });
    if (!listed && list.length > 0 && !joiner.asGuest) return refuse("notOnList", { name });
    const playerId =
      (listed ?? known.find(isNamesake))?.playerId ?? addPupil(db, room.groupId, name, null, now);
    return ok(takeSeat(db, room, playerId, joiner.deviceId, now));
  });
}

/** Opens a pupil's seat on this device, even in a locked or closed room, or else gives them one. */
export function seatPupil(
  db: Database,
  room: CurrentRoom,
  playerId: string,
  deviceId: string,
  now: number,
): Result<string, JoinRefusal> {
  return transaction(db, () => {
    if (seatsIn(db, room.id).some((seat) => seat.playerId === playerId)) {
      showSeat(db, room.id, deviceId, playerId, now);
      return ok(playerId);
    }
    const refusal = doorRefusal(db, room, now);
    return refusal ? refuse(refusal) : ok(takeSeat(db, room, playerId, deviceId, now));
  });
}

/** By the code that this seat was given, or by the pupil's lasting code in their class. */
export function resumeSeat(
  db: Database,
  room: CurrentRoom,
  typed: string,
  deviceId: string,
  now: number,
): Result<string, JoinRefusal> {
  const code = tidyCode(typed);
  const pupil =
    seatsIn(db, room.id).find((seat) => seat.name !== "" && seat.seatCode === code) ??
    pupilsIn(db, room.groupId).find((listed) => listed.code === code);
  return pupil ? seatPupil(db, room, pupil.playerId, deviceId, now) : refuse("wrongPersonalCode");
}
