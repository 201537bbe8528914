import { count, desc, eq, sql } from "drizzle-orm";
import { pagingOf } from "@/lib/authoring/library/paging";
import type { Paging } from "@/lib/authoring/library/paging";
import type { Task } from "@/lib/school/activity/task";
import { phaseOf } from "@/lib/school/room/room";
import type { Phase } from "@/lib/school/room/room";
import type { Database } from "@/lib/server/database";
import { requestsIn } from "@/lib/server/school/join/seat-requests";
import { plays } from "@/lib/server/tables/play";
import { rooms } from "@/lib/server/tables/school";
import { seatsIn } from "./room-seats";
import { findRoom } from "./rooms";

export const ROOMS_A_PAGE = 25;

export interface ListedRoom {
  id: string;
  name: string;
  code: string;
  className: string | null;
  createdAt: number;
  pupilCount: number;
  teamCount: number;
  /** How many devices are waiting for the teacher to let them in. */
  waitingCount: number;
  phase: Phase;
  kind: Task["kind"];
  isReleased: boolean;
  /** Set for homework that has yet to close. */
  closesAt: number | undefined;
}

export interface RoomPage extends Paging {
  rooms: ListedRoom[];
}

function listed(db: Database, id: string, now: number): ListedRoom[] {
  const room = findRoom(db, id, now);
  if (!room) return [];
  const { name, code, className, createdAt, state } = room;
  const seats = seatsIn(db, id);
  const teamCount = seats.filter(({ playerId }) => state.game?.teams.includes(playerId)).length;
  const pupilCount = seats.length - teamCount;
  const phase = phaseOf(state, now);
  const closesAt = state.settings.homework && phase !== "closed" ? state.closesAt : undefined;
  const waitingCount = requestsIn(db, id).length;
  const standing = { phase, closesAt, kind: state.task.kind, isReleased: state.isReleased };
  return [
    { id, name, code, className, createdAt, pupilCount, teamCount, waitingCount, ...standing },
  ];
}

/** Open rooms first, then the newest. Only those on the page are replayed. */
export function listRooms(db: Database, authorId: string, wanted: number, now: number): RoomPage {
  const own = eq(rooms.ownerId, authorId);
  const total = db.select({ count: count() }).from(rooms).where(own).get()?.count ?? 0;
  const { page, pages } = pagingOf(total, ROOMS_A_PAGE, wanted);
  const isClosed = sql`${plays.standing} = 'finished'`.mapWith(Boolean);
  const onPage = db
    .select({ id: rooms.id, isClosed })
    .from(rooms)
    .innerJoin(plays, eq(plays.id, rooms.id))
    .where(own)
    .orderBy(isClosed, desc(plays.createdAt), desc(sql`${rooms}.rowid`))
    .limit(ROOMS_A_PAGE)
    .offset((page - 1) * ROOMS_A_PAGE);
  // Looking at a room whose time is up closes it, which moves it down the list.
  for (const room of onPage.all()) if (!room.isClosed) findRoom(db, room.id, now);
  return { rooms: onPage.all().flatMap(({ id }) => listed(db, id, now)), page, pages };
}
