import { and, asc, eq, sql } from "drizzle-orm";
import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { ROOM } from "@/lib/school/room/settings";
import type { Database } from "@/lib/server/database";
import { announce } from "@/lib/server/http/live";
import { newId } from "@/lib/server/ids";
import { prepared } from "@/lib/server/prepared";
import { seatRequests } from "@/lib/server/tables/school";

export type SeatRequest = typeof seatRequests.$inferSelect;

const selectRequests = prepared((db) =>
  db
    .select()
    .from(seatRequests)
    .where(eq(seatRequests.roomId, sql.placeholder("roomId")))
    .orderBy(asc(seatRequests.number))
    .prepare(),
);

/** In the order that they came. */
export function requestsIn(db: Database, roomId: string): SeatRequest[] {
  return selectRequests(db).all({ roomId });
}

export function requestFrom(
  db: Database,
  roomId: string,
  deviceId: string | undefined,
): SeatRequest | undefined {
  const own = and(eq(seatRequests.roomId, roomId), eq(seatRequests.deviceId, deviceId ?? ""));
  return db.select().from(seatRequests).where(own).get();
}

export function withdrawRequest(db: Database, roomId: string, deviceId: string): void {
  const own = and(eq(seatRequests.roomId, roomId), eq(seatRequests.deviceId, deviceId));
  if (db.delete(seatRequests).where(own).run().changes > 0) announce(roomId, "watchers");
}

export function clearRequests(db: Database, roomId: string): void {
  db.delete(seatRequests).where(eq(seatRequests.roomId, roomId)).run();
}

/** A device has one request at a time, and asking again for the same seat keeps its place. */
export function askTeacher(
  db: Database,
  asked: Pick<SeatRequest, "roomId" | "deviceId" | "name" | "playerId">,
): Result<undefined, "roomFull"> {
  const { roomId, deviceId } = asked;
  const earlier = requestFrom(db, roomId, deviceId);
  if (earlier?.name === asked.name && earlier.playerId === asked.playerId) return ok(undefined);
  withdrawRequest(db, roomId, deviceId);
  const others = requestsIn(db, roomId);
  if (others.length >= ROOM.mostPupils) return refuse("roomFull");
  const number = (others.at(-1)?.number ?? 0) + 1;
  db.insert(seatRequests)
    .values({ ...asked, id: newId(), number })
    .run();
  announce(roomId, "watchers");
  return ok(undefined);
}
