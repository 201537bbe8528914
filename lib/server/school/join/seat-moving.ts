import { and, eq } from "drizzle-orm";
import { nameKey } from "@/lib/school/join/names";
import { isFinished } from "@/lib/school/pupil/pupil-view";
import type { Database } from "@/lib/server/database";
import { addAlias } from "@/lib/server/play/aliases";
import { renamePlayer } from "@/lib/server/play/players";
import { fillBlanksFromPaper } from "@/lib/server/school/paper-marks/paper-merge";
import { attemptsOf, tellAttempt } from "@/lib/server/school/pupil/attempts";
import { addPupil } from "@/lib/server/school/room/pupils";
import type { Pupil } from "@/lib/server/school/room/pupils";
import {
  deleteSeat,
  everySeatIn,
  seatsOfPupil,
  setRemoved,
} from "@/lib/server/school/room/room-seats";
import type { RoomSeat } from "@/lib/server/school/room/room-seats";
import type { CurrentRoom } from "@/lib/server/school/room/stored-rooms";
import { players } from "@/lib/server/tables/play";
import { attempts, roomSeats, seatDevices } from "@/lib/server/tables/school";
import { keepDealtTeam, mergeSheets, moveInGame } from "@/lib/server/together/seat-moving";

/** Gives a seat to another player, with its attempts and its devices. */
export function moveSeat(db: Database, room: CurrentRoom, fromId: string, toId: string): void {
  if (room.state.game) moveInGame(db, room.id, fromId, toId);
  for (const table of [roomSeats, seatDevices, attempts]) {
    const theirs = and(eq(table.roomId, room.id), eq(table.playerId, fromId));
    db.update(table).set({ playerId: toId }).where(theirs).run();
  }
}

/** Moves work that somebody else did under this name to a removed seat, where it does not count. */
export function setSeatApart(db: Database, room: CurrentRoom, seat: RoomSeat, now: number): void {
  const apartId = addPupil(db, room.groupId, seat.name, null, now);
  moveSeat(db, room, seat.playerId, apartId);
  if (room.state.game) keepDealtTeam(db, room.id, room.state.game, seat.playerId, now);
  setRemoved(db, room.id, apartId, true);
  addAlias(db, apartId, seat.playerId);
}

function mergeAttempts(
  db: Database,
  room: CurrentRoom,
  fromId: string,
  toId: string,
  now: number,
): void {
  const both = [fromId, toId].flatMap((playerId) => attemptsOf(db, room, playerId, now));
  if (room.state.task.kind === "test") fillBlanksFromPaper(db, both, now);
  const inOrder = both.toSorted(
    (one, other) => Number(isFinished(other)) - Number(isFinished(one)),
  );
  // Renumbers by way of negative numbers, since a pupil's attempt numbers must stay unique.
  for (const sign of [-1, 1]) {
    inOrder.forEach(({ attemptId }, at) => {
      const renumbered = { playerId: toId, number: sign * (at + 1) };
      db.update(attempts).set(renumbered).where(eq(attempts.id, attemptId)).run();
    });
  }
}

/** Makes one seat of two, with the attempts of both. At most one of those may be under way. */
export function mergeSeats(
  db: Database,
  room: CurrentRoom,
  fromId: string,
  toId: string,
  now: number,
): void {
  (room.state.game ? mergeSheets : mergeAttempts)(db, room, fromId, toId, now);
  if (everySeatIn(db, room.id).some(({ playerId }) => playerId === toId))
    deleteSeat(db, room.id, fromId);
  moveSeat(db, room, fromId, toId);
}

/** Deletes a merged guest, or renames them to the pupil if they still have removed seats. */
export function retireGuest(db: Database, guestId: string, pupil: Pupil): void {
  addAlias(db, guestId, pupil.playerId);
  if (seatsOfPupil(db, guestId).length > 0) renamePlayer(db, guestId, pupil.name);
  else db.delete(players).where(eq(players.id, guestId)).run();
}

/** The seat that now has a removed seat's name, and into which its work can be restored. */
export function successorOf(removed: RoomSeat, seats: RoomSeat[]): RoomSeat | undefined {
  if (removed.code !== null || removed.name === "") return undefined;
  return seats.find(
    ({ playerId, name, code, isRemoved }) =>
      playerId !== removed.playerId &&
      (!isRemoved || code !== null) &&
      nameKey(name) === nameKey(removed.name),
  );
}

/** Adds a removed seat's attempts to its successor's. The device that made them stays out. */
export function bringWorkBack(
  db: Database,
  room: CurrentRoom,
  removed: RoomSeat,
  now: number,
): void {
  const successor = removed.isRemoved && successorOf(removed, everySeatIn(db, room.id));
  if (!successor) return;
  const last = attemptsOf(db, room, removed.playerId, now).at(-1);
  if (last && !room.state.game && attemptsOf(db, room, successor.playerId, now).length > 0)
    tellAttempt(db, room, last, { type: "close" }, now);
  db.update(seatDevices)
    .set({ hasLeft: true })
    .where(and(eq(seatDevices.roomId, room.id), eq(seatDevices.playerId, removed.playerId)))
    .run();
  mergeSeats(db, room, removed.playerId, successor.playerId, now);
  retireGuest(db, removed.playerId, successor);
}
