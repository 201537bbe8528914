import type { Database } from "@/lib/server/database";
import { findPlay } from "@/lib/server/play/devices";
import type { StoredRoom } from "@/lib/server/school/room/stored-rooms";

/** Who is asking to lead a game. */
export interface Leader {
  authorId: string | undefined;
  deviceId: string | undefined;
}

/** Whether this device has been given the game's controls. A teacher lends them only until its end. */
export function leadsFrom(
  db: Database,
  room: Pick<StoredRoom, "id" | "ownerId">,
  deviceId: string | undefined,
): boolean {
  const play = findPlay(db, room.id, deviceId);
  return play?.role === "host" && (room.ownerId === null || play.standing !== "finished");
}

/** A teacher leads their own room from any device on which they are signed in. */
export function mayLead(
  db: Database,
  room: Pick<StoredRoom, "id" | "ownerId">,
  { authorId, deviceId }: Leader,
): boolean {
  return (authorId !== undefined && room.ownerId === authorId) || leadsFrom(db, room, deviceId);
}
