import { and, eq, ne, sql } from "drizzle-orm";
import { activityOf } from "@/lib/school/activity/activities";
import { isFinished } from "@/lib/school/pupil/pupil-view";
import type { Database } from "@/lib/server/database";
import { prepared } from "@/lib/server/prepared";
import type { RoomSeat } from "@/lib/server/school/room/room-seats";
import { findRoom } from "@/lib/server/school/room/rooms";
import type { CurrentRoom } from "@/lib/server/school/room/stored-rooms";
import { plays } from "@/lib/server/tables/play";
import { attemptsOf } from "./attempts";

const selectOpenRooms = prepared((db) =>
  db
    .select({ id: plays.id })
    .from(plays)
    .where(
      and(
        eq(plays.groupId, sql.placeholder("groupId")),
        eq(plays.game, "room"),
        eq(plays.standing, "waiting"),
        ne(plays.id, sql.placeholder("id")),
      ),
    )
    .prepare(),
);

/** A live room that was never started is left out, since it may never close. */
function mayEarnIn(db: Database, room: CurrentRoom, seat: RoomSeat, now: number): boolean {
  const { opensAt, closedAt, settings } = room.state;
  if (opensAt === undefined || closedAt !== undefined) return false;
  if (activityOf(room.state).facts.explainsAtOnce) return false;
  const own = attemptsOf(db, room, seat.playerId, now);
  return seat.code === null || own.filter(isFinished).length < (settings.homework?.attempts ?? 1);
}

/** The ids of the questions that can still earn this pupil marks in the class's other rooms. */
export function questionsAskedElsewhere(
  db: Database,
  room: CurrentRoom,
  seat: RoomSeat,
  now: number,
): Set<string> {
  const others = selectOpenRooms(db)
    .all({ groupId: room.groupId, id: room.id })
    .flatMap(({ id }) => findRoom(db, id, now) ?? [])
    .filter((other) => mayEarnIn(db, other, seat, now));
  return new Set(others.flatMap(({ state }) => activityOf(state).itemIds(state.task)));
}
