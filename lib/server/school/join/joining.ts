import { tidyCode } from "@/lib/common/codes";
import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { nameKey, whoIs } from "@/lib/school/join/names";
import { phaseOf } from "@/lib/school/room/room";
import type { NameRefusal } from "@/lib/school/room/views";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { isOwnNight } from "@/lib/server/family/night/nights";
import { welcomeToNight } from "@/lib/server/family/night/welcome";
import { isPaperSeat } from "@/lib/server/school/paper-marks/paper-seats";
import { addPupil, pupilNameFrom, pupilsIn } from "@/lib/server/school/room/pupils";
import type { Pupil } from "@/lib/server/school/room/pupils";
import {
  addSeat,
  everySeatIn,
  placesLeftIn,
  seatOn,
  seatsIn,
} from "@/lib/server/school/room/room-seats";
import type { CurrentRoom } from "@/lib/server/school/room/stored-rooms";
import type { HeldSeat } from "./held-seats";
import { hasHeldSeat, putOthersOut, showSeat, wasEverShown } from "./seat-devices";
import type { Proof } from "./seat-devices";
import { askTeacher } from "./seat-requests";

type DoorRefusal = "roomLocked" | "roomClosed" | "roomFull";
export type JoinRefusal =
  DoorRefusal | NameRefusal | "whichOne" | "notOnList" | "wrongPersonalCode";

/** The id of the pupil who is now seated, or undefined if they must wait for the teacher. */
export type Joined = Result<string | undefined, JoinRefusal>;

export interface Joiner {
  deviceId: string;
  name: string;
  /** The pupil was told that the name is taken or unlisted, and chose to ask the teacher anyway. */
  insists?: boolean;
}

/** Who a code or a device says that somebody is. */
export interface Claim extends Pick<Pupil, "playerId" | "name"> {
  /** Undefined where only the teacher can vouch for it. */
  proof: Proof | undefined;
}

/** Why the room takes nobody new, if it does not. */
export function doorRefusal(db: Database, room: CurrentRoom, now: number): DoorRefusal | undefined {
  if (["closing", "closed"].includes(phaseOf(room.state, now))) return "roomClosed";
  if (room.state.isLocked) return "roomLocked";
  return placesLeftIn(db, room) <= 0 ? "roomFull" : undefined;
}

/**
 * A name alone gives a seat only if it is new to a room without a class, and the device has had no
 * seat there. Any other name waits for the teacher. At a quiz night the household's own devices
 * need not wait, since they could take the controls and let themselves in.
 */
export function joinRoom(db: Database, room: CurrentRoom, joiner: Joiner, now: number): Joined {
  const typed = pupilNameFrom(joiner.name);
  if (!typed.ok) return typed;
  const [name, roomId, { deviceId, insists }] = [typed.value, room.id, joiner];
  const isAtHome = isOwnNight(db, room, deviceId);
  return transaction(db, () => {
    const known = pupilsIn(db, room.groupId);
    const list = known.filter(({ code }) => code !== null);
    const key = nameKey(name);
    const isNamesake = (other: { name: string }): boolean => nameKey(other.name) === key;
    const meant = whoIs(name, list);
    const listed = meant.length === 1 ? meant[0] : undefined;
    const seated = seatsIn(db, roomId).find(
      (seat) => seat.playerId === listed?.playerId || isNamesake(seat),
    );
    if (seated) {
      const { playerId } = seated;
      // The first reply may have been lost on its way.
      if (seatOn(db, roomId, deviceId)?.playerId === playerId) return ok(playerId);
      if (room.state.closedAt !== undefined) return refuse("roomClosed");
      if (!insists && !isPaperSeat(db, room, playerId, now))
        return refuse("nameTaken", { name: seated.name });
      if (!isAtHome || !wasEverShown(db, roomId, playerId))
        return askTeacher(db, { roomId, deviceId, name, playerId });
      showSeat(db, { roomId, playerId, deviceId }, "teacher", now);
      return ok(playerId);
    }
    const refusal = doorRefusal(db, room, now);
    if (refusal) return refuse(refusal);
    if (meant.length > 1) return refuse("whichOne", { name });
    if (!listed && list.length > 0 && !insists) return refuse("notOnList", { name });
    const isSecondName = !isAtHome && hasHeldSeat(db, roomId, deviceId);
    if (room.className !== null || known.some(isNamesake) || isSecondName) {
      return askTeacher(db, { roomId, deviceId, name, playerId: listed?.playerId ?? null });
    }
    const playerId = addPupil(db, room.groupId, name, null, now);
    addSeat(db, roomId, playerId);
    showSeat(db, { roomId, playerId, deviceId }, "newName", now);
    welcomeToNight(db, room, { playerId, name, deviceId }, now);
    return ok(playerId);
  });
}

/** The pupil that a typed code identifies: a seat's code in this room, or a card's code. */
export function claimByCode(db: Database, room: CurrentRoom, typed: string): Claim | undefined {
  const code = tidyCode(typed);
  const listed = pupilsIn(db, room.groupId).find((pupil) => pupil.code === code);
  if (listed) return { ...listed, proof: "card" };
  const seat = seatsIn(db, room.id).find(({ name, seatCode }) => name !== "" && seatCode === code);
  return seat && { ...seat, proof: "seatCode" };
}

/** Only a card's code carries over to other rooms, and only until the device is handed over. */
export function claimByDevice({ playerId, name, byCard }: HeldSeat): Claim {
  return { playerId, name, proof: byCard ? "cardGivenEarlier" : undefined };
}

/** Opens a pupil's seat, even in a locked or closed room, or adds one. A removed pupil must ask. */
export function seatPupil(
  db: Database,
  room: CurrentRoom,
  { playerId, name, proof }: Claim,
  deviceId: string,
  now: number,
): Joined {
  const holder = { roomId: room.id, playerId, deviceId };
  return transaction(db, () => {
    const seat = everySeatIn(db, room.id).find((one) => one.playerId === playerId);
    const refusal = seat?.isRemoved === false && proof ? undefined : doorRefusal(db, room, now);
    if (refusal) return refuse(refusal);
    if (!proof || seat?.isRemoved) {
      if (proof) putOthersOut(db, holder, proof);
      return askTeacher(db, { ...holder, name });
    }
    if (!seat) addSeat(db, room.id, playerId);
    showSeat(db, holder, proof, now);
    return ok(playerId);
  });
}
