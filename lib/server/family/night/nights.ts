import { eq } from "drizzle-orm";
import { z } from "zod";
import { recordIdOf } from "@/lib/family/night/summary";
import type { Database } from "@/lib/server/database";
import { findHousehold } from "@/lib/server/play/devices";
import { deletePlays } from "@/lib/server/play/play-removal";
import { deleteRoom } from "@/lib/server/school/room/room-removal";
import { roomWithId } from "@/lib/server/school/room/stored-rooms";
import type { StoredRoom } from "@/lib/server/school/room/stored-rooms";
import { plays } from "@/lib/server/tables/play";
import { rooms } from "@/lib/server/tables/school";

const recordSchema = z.object({
  /** The household's player for each seat in the room. It outlasts a change of their name. */
  playerOf: z.record(z.string(), z.string()),
  questionIds: z.array(z.string()),
});

/** The setup of the play that stands for a finished night in its household's history. */
export type NightRecord = z.infer<typeof recordSchema>;

export function recordOf(db: Database, roomId: string): NightRecord | undefined {
  const play = db
    .select({ setup: plays.setup })
    .from(plays)
    .where(eq(plays.id, recordIdOf(roomId)))
    .get();
  return play && recordSchema.parse(play.setup);
}

export function nightsOf(db: Database, householdId: string): StoredRoom[] {
  return db
    .select({ id: rooms.id })
    .from(rooms)
    .where(eq(rooms.householdId, householdId))
    .all()
    .flatMap(({ id }) => roomWithId(db, id) ?? []);
}

/** Whether a room is a quiz night of this device's household. */
export function isOwnNight(
  db: Database,
  { householdId }: Pick<StoredRoom, "householdId">,
  deviceId: string | undefined,
): boolean {
  return householdId !== null && householdId === findHousehold(db, deviceId);
}

/** Deletes a night for good, with its room and group. Call it in a transaction. */
export function deleteNight(db: Database, room: StoredRoom): void {
  deletePlays(db, [recordIdOf(room.id)]);
  deleteRoom(db, room);
}
