import { setImmediate as nextTurn } from "node:timers/promises";
import { and, eq } from "drizzle-orm";
import { ok, refuse } from "@/lib/game/result";
import type { Result } from "@/lib/game/result";
import type { Erasure, ErasureRefusal } from "@/lib/room/erasure";
import { nameKey } from "@/lib/room/names";
import {
  moveSeat,
  roomIdsOf,
  seatsOfPupil,
  signOutDevices,
  tellRoomsOf,
} from "@/lib/server/classes/class-seats";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { announce } from "@/lib/server/http/live";
import { renamePlayer } from "@/lib/server/plays/players";
import { groups, players, plays } from "@/lib/server/tables/plays";
import { pupils, rooms, roomSeats } from "@/lib/server/tables/rooms";
import { scrubNames } from "@/lib/server/upkeep/scrub";
import { addPupil, pupilsIn } from "./pupils";
import { deleteRoom } from "./room-removal";
import { everySeatIn } from "./room-seats";
import { findOwnRoom, isOwnClass } from "./rooms";
import type { CurrentRoom } from "./rooms";

/** Their marks stay, with nothing that leads to them. One who never had a seat goes altogether. */
function forget(db: Database, playerId: string): void {
  if (seatsOfPupil(db, playerId).length === 0) {
    db.delete(players).where(eq(players.id, playerId)).run();
    return;
  }
  renamePlayer(db, playerId, "");
  const blank = { code: null, extraTime: false, forgiving: false };
  db.update(pupils).set(blank).where(eq(pupils.playerId, playerId)).run();
  db.update(roomSeats).set({ code: "" }).where(eq(roomSeats.playerId, playerId)).run();
  signOutDevices(db, playerId);
}

function forgetAll(db: Database, groupId: string): void {
  transaction(db, () => pupilsIn(db, groupId).forEach(({ playerId }) => forget(db, playerId)));
  tellRoomsOf(db, groupId);
}

function ownsGroup(db: Database, authorId: string, groupId: string): boolean {
  const ownRoom = db
    .select({ id: rooms.id })
    .from(plays)
    .innerJoin(rooms, eq(rooms.id, plays.id))
    .where(and(eq(plays.groupId, groupId), eq(rooms.ownerId, authorId)));
  return isOwnClass(db, authorId, groupId) || ownRoom.get() !== undefined;
}

/** Whoever was removed from a room under the same name goes too, or the name would remain. */
function erasePupil(db: Database, authorId: string, playerId: string): boolean {
  const player = db.select().from(players).where(eq(players.id, playerId)).get();
  if (!player || !ownsGroup(db, authorId, player.groupId)) return false;
  const removedNamesakes = pupilsIn(db, player.groupId).filter(
    (other) =>
      other.code === null &&
      nameKey(other.name) === nameKey(player.name) &&
      seatsOfPupil(db, other.playerId).every(({ isRemoved }) => isRemoved),
  );
  transaction(db, () =>
    [{ playerId }, ...removedNamesakes].forEach((one) => forget(db, one.playerId)),
  );
  tellRoomsOf(db, player.groupId);
  return true;
}

/** The class keeps its list, so this room's seats pass to players who have no name. */
function eraseClassRoom(db: Database, room: CurrentRoom, now: number): void {
  transaction(db, () => {
    for (const { playerId, code } of everySeatIn(db, room.id)) {
      const namelessId = addPupil(db, room.groupId, "", null, now);
      moveSeat(db, room.id, playerId, namelessId);
      forget(db, namelessId);
      if (code === null && seatsOfPupil(db, playerId).length === 0) forget(db, playerId);
    }
  });
  announce(room.id, "everyone");
}

/** A room at a time, so that a year of them does not hold up the rooms that are playing. */
async function deleteClass(db: Database, classId: string): Promise<void> {
  for (const roomId of roomIdsOf(db, classId)) {
    deleteRoom(db, { id: roomId, groupId: classId });
    await nextTurn();
  }
  db.delete(groups).where(eq(groups.id, classId)).run();
}

/** False if it is gone or another teacher's. */
async function carryOut(
  db: Database,
  authorId: string,
  erasure: Erasure,
  now: number,
): Promise<boolean> {
  switch (erasure.of) {
    case "pupil":
      return erasePupil(db, authorId, erasure.playerId);
    case "room": {
      const room = findOwnRoom(db, authorId, erasure.roomId, now);
      if (!room) return false;
      if (room.className === null) forgetAll(db, room.groupId);
      else eraseClassRoom(db, room, now);
      return true;
    }
    case "classNames":
    case "class":
      if (!isOwnClass(db, authorId, erasure.classId)) return false;
      if (erasure.of === "class") await deleteClass(db, erasure.classId);
      else forgetAll(db, erasure.classId);
      return true;
    case "leftovers":
      return true;
  }
}

/** After `fileBusy` no page shows the names any more, but the file may still hold them. */
export async function erase(
  db: Database,
  authorId: string,
  erasure: Erasure,
  now: number,
): Promise<Result<null, ErasureRefusal>> {
  if (!(await carryOut(db, authorId, erasure, now))) return refuse("notFound");
  return scrubNames(db) ? ok(null) : refuse("fileBusy");
}
