import { eq, inArray } from "drizzle-orm";
import { nameKey } from "@/lib/school/join/names";
import type { Database } from "@/lib/server/database";
import { announce } from "@/lib/server/http/live";
import { findPlay } from "@/lib/server/play/devices";
import { requestsIn, withdrawRequest } from "@/lib/server/school/join/seat-requests";
import { everySeatIn } from "@/lib/server/school/room/room-seats";
import type { StoredRoom } from "@/lib/server/school/room/stored-rooms";
import { players } from "@/lib/server/tables/play";
import { roomSeats, seatDevices } from "@/lib/server/tables/school";
import { logErasedNames } from "@/lib/server/upkeep/erasing";
import { deleteNight, nightsOf, recordOf } from "./nights";

function forgetIn(db: Database, room: StoredRoom, player: { id: string; name: string }): void {
  const isNamesake = ({ name }: { name: string }): boolean =>
    nameKey(name) === nameKey(player.name);
  for (const { deviceId } of requestsIn(db, room.id).filter(isNamesake))
    withdrawRequest(db, room.id, deviceId);
  const [seats, playerOf] = [everySeatIn(db, room.id), recordOf(db, room.id)?.playerOf ?? {}];
  // A seat that was matched to another player is theirs, even if this one has since taken the name.
  const own = seats
    .filter(({ playerId, ...seat }) =>
      playerId in playerOf ? playerOf[playerId] === player.id : isNamesake(seat),
    )
    .map(({ playerId }) => playerId);
  if (own.length === 0) return;
  logErasedNames(db, own);
  const isOver = findPlay(db, room.id, undefined)?.standing === "finished";
  const isShared = seats.some(({ playerId, name }) => name !== "" && !own.includes(playerId));
  if (isOver && !isShared) return deleteNight(db, room);
  db.update(players).set({ name: "" }).where(inArray(players.id, own)).run();
  // A game that goes on must not wait for their answer.
  db.update(roomSeats)
    .set({ code: "", ...(!isOver && { isRemoved: true }) })
    .where(inArray(roomSeats.playerId, own))
    .run();
  db.delete(seatDevices).where(inArray(seatDevices.playerId, own)).run();
  announce(room.id, "everyone");
}

/** Erases a player's name from the household's quiz nights, and deletes those that they played alone. */
export function forgetInNights(db: Database, playerId: string): void {
  const player = db.select().from(players).where(eq(players.id, playerId)).get();
  if (!player) return;
  for (const room of nightsOf(db, player.groupId)) forgetIn(db, room, player);
}
