import { and, desc, eq, sql } from "drizzle-orm";
import type { Database } from "@/lib/server/database";
import { lastTouched } from "@/lib/server/play/abandoned";
import { findRoom } from "@/lib/server/school/room/rooms";
import { plays } from "@/lib/server/tables/play";
import { attempts, rooms } from "@/lib/server/tables/school";
import { seatsHeldBy } from "./held-seats";
import type { HeldSeat } from "./held-seats";

const MOST_LISTED = 10;
/** How long the home page points to a test after the teacher last did anything in it. */
const NEWS_MS = 14 * 24 * 60 * 60 * 1000;

export interface HandedBack {
  roomId: string;
  roomName: string;
}

/** The latest of a pupil's tests whose marks are released. Only tests are replayed. */
export function testsHandedBackTo(
  db: Database,
  { groupId, playerId }: HeldSeat,
  now: number,
): HandedBack[] {
  const isTest = sql`${plays.setup} ->> '$.task.kind' = 'test'`;
  return db
    .select({ roomId: rooms.id, roomName: rooms.name })
    .from(plays)
    .innerJoin(rooms, eq(rooms.id, plays.id))
    .innerJoin(attempts, eq(attempts.roomId, rooms.id))
    .where(
      and(
        eq(plays.groupId, groupId),
        eq(attempts.playerId, playerId),
        eq(attempts.number, 1),
        eq(plays.standing, "finished"),
        isTest,
      ),
    )
    .orderBy(desc(plays.createdAt))
    .limit(MOST_LISTED)
    .all()
    .filter(({ roomId }) => findRoom(db, roomId, now)?.state.isReleased);
}

/** The device's seats in tests that were handed back lately. */
export function seatsHandedBack(
  db: Database,
  deviceId: string | undefined,
  now: number,
): HeldSeat[] {
  return seatsHeldBy(db, deviceId).filter(
    ({ roomId, standing }) =>
      standing === "finished" &&
      now - lastTouched(db, roomId) < NEWS_MS &&
      findRoom(db, roomId, now)?.state.isReleased,
  );
}
