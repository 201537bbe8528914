import { and, eq, ne } from "drizzle-orm";
import type { Database } from "@/lib/server/database";
import { announce } from "@/lib/server/http/live";
import { renewSeatCode } from "@/lib/server/school/room/room-seats";
import { players } from "@/lib/server/tables/play";
import { seatDevices, seatRequests } from "@/lib/server/tables/school";
import { withdrawRequest } from "./seat-requests";

export interface Holder {
  roomId: string;
  playerId: string;
  deviceId: string;
}

/** What gave a device its seat. A new name is enough only in a room without a class. */
export type Proof = "newName" | "seatCode" | "card" | "cardGivenEarlier" | "teacher";

/**
 * Signs the pupil's other devices out and cancels other requests for the seat. A card does so in
 * all of the class's rooms. The seat's code then changes, since those devices have seen it, unless
 * the pupil has just used that code.
 */
export function putOthersOut(db: Database, holder: Holder, proof: Proof): void {
  const rivalsIn = (table: typeof seatDevices | typeof seatRequests): ReturnType<typeof and> =>
    and(
      eq(table.playerId, holder.playerId),
      ne(table.deviceId, holder.deviceId),
      proof === "card" ? undefined : eq(table.roomId, holder.roomId),
    );
  const held = db
    .update(seatDevices)
    .set({ hasLeft: true })
    .where(rivalsIn(seatDevices))
    .returning()
    .all();
  const asked = db.delete(seatRequests).where(rivalsIn(seatRequests)).returning().all();
  if (proof !== "seatCode")
    for (const { roomId } of held) renewSeatCode(db, roomId, holder.playerId);
  for (const { roomId } of [...held, ...asked]) announce(roomId, "everyone");
}

/** From now on this device, and no other, shows the seat. */
export function showSeat(db: Database, holder: Holder, proof: Proof, at: number): void {
  const byCard = proof === "card" || proof === "cardGivenEarlier";
  const held = { playerId: holder.playerId, at, byCard, hasLeft: false };
  putOthersOut(db, holder, proof);
  withdrawRequest(db, holder.roomId, holder.deviceId);
  db.insert(seatDevices)
    .values({ ...holder, ...held })
    .onConflictDoUpdate({ target: [seatDevices.deviceId, seatDevices.roomId], set: held })
    .run();
}

/** Signs a device out of its seats in all rooms, so the next pupil cannot read the answers. */
export function handOver(db: Database, deviceId: string): void {
  db.update(seatDevices).set({ hasLeft: true }).where(eq(seatDevices.deviceId, deviceId)).run();
}

/** The pupil that each device is or last was in this room, by the device's id. */
export function lastPupilsOn(
  db: Database,
  roomId: string,
): Map<string, { playerId: string; name: string }> {
  const rows = db
    .select({ deviceId: seatDevices.deviceId, playerId: players.id, name: players.name })
    .from(seatDevices)
    .innerJoin(players, eq(players.id, seatDevices.playerId))
    .where(eq(seatDevices.roomId, roomId))
    .all();
  return new Map(rows.map(({ deviceId, ...pupil }) => [deviceId, pupil]));
}

/** Whether any device has shown this seat. None has if the teacher made it for marks from paper. */
export function wasEverShown(db: Database, roomId: string, playerId: string): boolean {
  const own = and(eq(seatDevices.roomId, roomId), eq(seatDevices.playerId, playerId));
  return db.select().from(seatDevices).where(own).get() !== undefined;
}

export function hasHeldSeat(db: Database, roomId: string, deviceId: string): boolean {
  const own = and(eq(seatDevices.deviceId, deviceId), eq(seatDevices.roomId, roomId));
  return db.select().from(seatDevices).where(own).get() !== undefined;
}
