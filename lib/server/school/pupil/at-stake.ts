import { and, eq, inArray, ne, sql } from "drizzle-orm";
import { questionsAtStake } from "@/lib/school/pupil/pupil-view";
import type { Database } from "@/lib/server/database";
import { prepared } from "@/lib/server/prepared";
import type { RoomSeat } from "@/lib/server/school/room/room-seats";
import { findRoom } from "@/lib/server/school/room/rooms";
import type { CurrentRoom } from "@/lib/server/school/room/stored-rooms";
import { plays } from "@/lib/server/tables/play";
import { attemptsOf } from "./attempts";
import type { CurrentAttempt } from "./attempts";

const selectOpenRooms = prepared((db) =>
  db
    .select({ id: plays.id })
    .from(plays)
    .where(
      and(
        eq(plays.groupId, sql.placeholder("groupId")),
        eq(plays.game, "room"),
        inArray(plays.standing, ["waiting", "running"]),
        ne(plays.id, sql.placeholder("id")),
      ),
    )
    .prepare(),
);

/**
 * The ids of the questions that can still earn this pupil marks in the class's rooms. A live room
 * that was never started is left out, since it may never close.
 */
export function questionsAtStakeInClass(
  db: Database,
  room: CurrentRoom,
  seat: RoomSeat,
  attempts: CurrentAttempt[],
  now: number,
): Set<string> {
  const isListed = seat.code !== null;
  const elsewhere = selectOpenRooms(db)
    .all({ groupId: room.groupId, id: room.id })
    .flatMap(({ id }) => findRoom(db, id, now) ?? [])
    .filter(({ state }) => state.opensAt !== undefined)
    .flatMap((other) =>
      questionsAtStake(other.state, isListed, attemptsOf(db, other, seat.playerId, now)),
    );
  return new Set([...questionsAtStake(room.state, isListed, attempts), ...elsewhere]);
}
