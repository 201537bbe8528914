import { isFinished } from "@/lib/school/pupil/pupil-view";
import { phaseOf } from "@/lib/school/room/room";
import { ROOM } from "@/lib/school/room/settings";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { announce } from "@/lib/server/http/live";
import { roomPlays } from "@/lib/server/play/games";
import { clearRequests } from "@/lib/server/school/join/seat-requests";
import { attemptsIn, tellAttempts } from "@/lib/server/school/pupil/attempts";
import { settleGuesses } from "@/lib/server/together/guesses";
import { unlessDiskIsFull } from "@/lib/server/upkeep/full-disk";
import { sheetIdFor } from "@/lib/server/together/sheets";
import { entrantsOf } from "@/lib/together/entrants";
import { seatsIn } from "./room-seats";
import { roomWithId } from "./stored-rooms";
import type { CurrentRoom, OwnedRoom } from "./stored-rooms";

/** How long past its own time an interrupted attempt may keep the room from closing. */
const LAST_CALL_MS = 60 * 60 * 1000;

/** A team, or a player on paper, may have been given no mark. They need a sheet for any that come later. */
function giveBlankSheets(db: Database, room: CurrentRoom, now: number): void {
  const { game, task } = room.state;
  if (!game || task.kind !== "together" || task.questions.length === 0) return;
  for (const { playerId, isTeam } of entrantsOf(game, seatsIn(db, room.id)).entrants)
    if (isTeam || game.onPaper.includes(playerId)) sheetIdFor(db, room, playerId, now);
}

/** Ends the room and every attempt in it. An answer that was on its way is kept as late. */
export function endRoom(db: Database, room: CurrentRoom, now: number): void {
  transaction(db, () => {
    settleGuesses(db, room, now);
    roomPlays.advance(db, room.id, "host", { type: "end" }, now);
    giveBlankSheets(db, room, now);
    tellAttempts(db, room, { type: "close" }, now);
    clearRequests(db, room.id);
  });
  announce(room.id, "everyone");
}

function hasRunOut(db: Database, room: CurrentRoom, now: number): boolean {
  const { settings, closesAt = now, addedMs } = room.state;
  if (phaseOf(room.state, now) !== "closing") return false;
  if (settings.seconds === null) return true;
  const longest = settings.seconds * 1000 * ROOM.extraTime + addedMs;
  if (now >= closesAt + longest + LAST_CALL_MS) return true;
  return attemptsIn(db, room, now).every(isFinished);
}

/** The room as it stands. This also closes one whose time has come, since no timer does. */
export function findRoom(db: Database, roomId: string, now: number): CurrentRoom | undefined {
  const stored = roomWithId(db, roomId);
  if (!stored) return undefined;
  const room = { ...stored, ...roomPlays.current(db, roomId, now) };
  if (!hasRunOut(db, room, now)) return room;
  unlessDiskIsFull(db, () => endRoom(db, room, now));
  return { ...stored, ...roomPlays.current(db, roomId, now) };
}

/** Another teacher's room looks just like a missing one. */
export function findOwnRoom(
  db: Database,
  authorId: string,
  roomId: string,
  now: number,
): OwnedRoom | undefined {
  const room = roomWithId(db, roomId)?.ownerId === authorId && findRoom(db, roomId, now);
  return room ? { ...room, ownerId: authorId } : undefined;
}
