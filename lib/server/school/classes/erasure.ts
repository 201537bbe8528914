import { and, eq, inArray, notExists } from "drizzle-orm";
import { refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import type { Erasure, ErasureRefusal } from "@/lib/school/classes/erasure";
import { resembles } from "@/lib/school/classes/resemblance";
import { nameKey, wordsOf } from "@/lib/school/join/names";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { announce } from "@/lib/server/http/live";
import { newId } from "@/lib/server/ids";
import { aliasesOf, formerIdsOf } from "@/lib/server/play/aliases";
import { deletePlays } from "@/lib/server/play/play-removal";
import { discardReplays } from "@/lib/server/play/plays";
import { moveSeat } from "@/lib/server/school/join/seat-moving";
import { clearRequests, requestsIn, withdrawRequest } from "@/lib/server/school/join/seat-requests";
import { addPupil, pupilsIn, teamsOfGroup } from "@/lib/server/school/room/pupils";
import { deleteRoom } from "@/lib/server/school/room/room-removal";
import { everySeatIn, seatsOfPupil } from "@/lib/server/school/room/room-seats";
import { findOwnRoom, findRoom } from "@/lib/server/school/room/rooms";
import { isOwnClass } from "@/lib/server/school/room/stored-rooms";
import type { CurrentRoom } from "@/lib/server/school/room/stored-rooms";
import { inSlices } from "@/lib/server/slices";
import { groups, players, plays } from "@/lib/server/tables/play";
import { attempts, pupils, rooms, roomSeats, seatDevices } from "@/lib/server/tables/school";
import { dataFolderOf } from "@/lib/server/upkeep/backups";
import { erasingComments, OF_THE_PLAYER } from "@/lib/server/upkeep/comment-erasure";
import { finishErasing, logErasedNames } from "@/lib/server/upkeep/erasing";
import { logErasures } from "@/lib/server/upkeep/erasure-log";
import { roomIdsOf, tellRoomsOf } from "./class-seats";

/** Erases pupils' names, codes and comments but keeps their marks. One who never had a seat is deleted. */
function forget(db: Database, playerIds: string[]): void {
  const named = inArray(players.id, playerIds);
  const seats = db.select().from(roomSeats).where(eq(roomSeats.playerId, players.id));
  db.delete(players)
    .where(and(named, notExists(seats)))
    .run();
  db.update(players).set({ name: "" }).where(named).run();
  const blank = { code: null, extraTime: false, forgiving: false };
  db.update(pupils).set(blank).where(inArray(pupils.playerId, playerIds)).run();
  db.update(roomSeats).set({ code: "" }).where(inArray(roomSeats.playerId, playerIds)).run();
  db.delete(seatDevices).where(inArray(seatDevices.playerId, playerIds)).run();
  const eraseComments = db.$client.prepare(erasingComments(OF_THE_PLAYER));
  if (playerIds.filter((playerId) => eraseComments.run({ playerId }).changes > 0).length > 0)
    discardReplays();
}

function namedIn(db: Database, groupId: string): string[] {
  return [...pupilsIn(db, groupId), ...teamsOfGroup(db, groupId)].map(({ playerId }) => playerId);
}

function forgetNames(db: Database, playerIds: string[]): void {
  logErasedNames(db, playerIds);
  forget(db, playerIds);
}

function forgetAll(db: Database, groupId: string): void {
  transaction(db, () => {
    forgetNames(db, namedIn(db, groupId));
    for (const roomId of roomIdsOf(db, groupId)) clearRequests(db, roomId);
  });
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

/**
 * The guests to erase along with a pupil: known aliases, and removed guests with a like name. A
 * guest whose marks count may be somebody else, and can be erased from the class's page.
 */
function doublesOf(db: Database, { id, groupId, name }: typeof players.$inferSelect): string[] {
  const aliases = aliasesOf(db, id);
  return pupilsIn(db, groupId).flatMap((other) => {
    if (other.code !== null || other.playerId === id) return [];
    const isAlias = aliases.includes(other.playerId);
    const isDouble = seatsOfPupil(db, other.playerId).every(({ isRemoved }) => isRemoved)
      ? isAlias || resembles(other.name, name)
      : isAlias && nameKey(other.name) === nameKey(name);
    return isDouble ? other.playerId : [];
  });
}

/** A team is often named after its members, so those that a pupil played in or is named in lose their names. */
function teamsNaming(
  db: Database,
  { groupId, name }: typeof players.$inferSelect,
  playerIds: string[],
  now: number,
): string[] {
  const teams = teamsOfGroup(db, groupId);
  if (teams.length === 0 || teams.some(({ playerId }) => playerIds.includes(playerId))) return [];
  const own = playerIds.flatMap((playerId) =>
    seatsOfPupil(db, playerId).map(
      ({ roomId }) => findRoom(db, roomId, now)?.state.game?.teamOf[playerId],
    ),
  );
  const lettersOf = (text: string): string[] =>
    wordsOf(text)
      .join(" ")
      .match(/\p{L}{2,}/gu) ?? [];
  const names = lettersOf(name).flatMap((word) => [word, `${word}s`]);
  return teams
    .filter(
      (team) =>
        own.includes(team.playerId) || lettersOf(team.name).some((word) => names.includes(word)),
    )
    .map(({ playerId }) => playerId);
}

function erasePupil(db: Database, authorId: string, playerId: string, now: number): boolean {
  const player = db.select().from(players).where(eq(players.id, playerId)).get();
  if (!player || !ownsGroup(db, authorId, player.groupId)) return false;
  if (player.name === "") return true;
  transaction(db, () => {
    for (const request of roomIdsOf(db, player.groupId).flatMap((id) => requestsIn(db, id))) {
      const isTheirs = request.playerId
        ? request.playerId === playerId
        : resembles(request.name, player.name);
      if (isTheirs) withdrawRequest(db, request.roomId, request.deviceId);
    }
    const theirs = [playerId, ...doublesOf(db, player)];
    forgetNames(db, [...theirs, ...teamsNaming(db, player, theirs, now)]);
  });
  tellRoomsOf(db, player.groupId);
  return true;
}

/** The class keeps its list, so this room's seats pass to players who have no name. */
function eraseClassRoom(db: Database, room: CurrentRoom, now: number): void {
  const { id: roomId, groupId } = room;
  transaction(db, () => {
    const seats = everySeatIn(db, roomId);
    const passed = seats.flatMap(({ playerId }) => {
      const namelessId = addPupil(db, groupId, "", null, now);
      moveSeat(db, room, playerId, namelessId);
      const former = formerIdsOf(db, playerId).map((id) => ({ playerId: id, namelessId: newId() }));
      return [{ playerId, namelessId }, ...former].map((seat) => ({ ...seat, roomId }));
    });
    forget(
      db,
      everySeatIn(db, roomId).map(({ playerId }) => playerId),
    );
    logErasures(dataFolderOf(db), passed);
    const ownGuests = seats.filter(
      ({ playerId, code }) => code === null && seatsOfPupil(db, playerId).length === 0,
    );
    forgetNames(
      db,
      ownGuests.map(({ playerId }) => playerId),
    );
    clearRequests(db, roomId);
  });
  announce(roomId, "everyone");
}

/** Deletes an attempt at a time, so that a year of them does not hold up rooms in play. */
async function deleteClass(db: Database, classId: string): Promise<void> {
  logErasedNames(db, namedIn(db, classId));
  for (const roomId of roomIdsOf(db, classId)) {
    const played = db.select().from(attempts).where(eq(attempts.roomId, roomId)).all();
    await inSlices(db, [
      ...played.map(
        ({ id }) =>
          () =>
            deletePlays(db, [id]),
      ),
      () => deleteRoom(db, { id: roomId, groupId: classId }),
    ]);
  }
  db.delete(groups).where(eq(groups.id, classId)).run();
}

/** False if what is to be erased is gone, or is another teacher's. */
async function carryOut(
  db: Database,
  authorId: string,
  erasure: Erasure,
  now: number,
): Promise<boolean> {
  switch (erasure.of) {
    case "pupil":
      return erasePupil(db, authorId, erasure.playerId, now);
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

/** Erases names. A refusal other than `notFound` means that only a file still holds them. */
export async function erase(
  db: Database,
  authorId: string,
  erasure: Erasure,
  now: number,
): Promise<Result<null, ErasureRefusal>> {
  if (!(await carryOut(db, authorId, erasure, now))) return refuse("notFound");
  return finishErasing(db);
}
