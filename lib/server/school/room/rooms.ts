import { and, eq, sql } from "drizzle-orm";
import { tidyCode } from "@/lib/common/codes";
import { phaseOf } from "@/lib/school/room/room";
import type { Room } from "@/lib/school/room/room";
import { ROOM } from "@/lib/school/room/settings";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { announce } from "@/lib/server/http/live";
import { roomPlays } from "@/lib/server/play/games";
import { prepared } from "@/lib/server/prepared";
import { plays } from "@/lib/server/tables/play";
import { classes, rooms } from "@/lib/server/tables/school";
import { unlessDiskIsFull } from "@/lib/server/upkeep/full-disk";
import { attemptsIn, tellAttempts } from "@/lib/server/school/pupil/attempts";
import { clearRequests } from "@/lib/server/school/join/seat-requests";

export interface StoredRoom {
  id: string;
  name: string;
  code: string;
  screenKey: string;
  ownerId: string;
  groupId: string;
  /** Null for a room without a class. Otherwise `groupId` is the class's id. */
  className: string | null;
  createdAt: number;
}

export interface CurrentRoom extends StoredRoom {
  version: number;
  state: Room;
}

/** How long past its own time an interrupted attempt may keep the others from their results. */
const LAST_CALL_MS = 60 * 60 * 1000;

const selectBy = (
  column: typeof rooms.id | typeof rooms.code | typeof rooms.screenKey,
): ((db: Database, value: string) => StoredRoom | undefined) => {
  const select = prepared((db) =>
    db
      .select({
        id: rooms.id,
        name: rooms.name,
        code: rooms.code,
        screenKey: rooms.screenKey,
        ownerId: rooms.ownerId,
        groupId: plays.groupId,
        className: classes.name,
        createdAt: plays.createdAt,
      })
      .from(rooms)
      .innerJoin(plays, eq(plays.id, rooms.id))
      .leftJoin(classes, eq(classes.id, plays.groupId))
      .where(eq(column, sql.placeholder("value")))
      .prepare(),
  );
  return (db, value) => select(db).get({ value });
};

const byId = selectBy(rooms.id);
const byCode = selectBy(rooms.code);
export const roomWithScreenKey = selectBy(rooms.screenKey);

export function roomWithCode(db: Database, typed: string): StoredRoom | undefined {
  return byCode(db, tidyCode(typed));
}

/** Ends the room and every attempt in it. An answer that was on its way is kept as late. */
export function endRoom(db: Database, room: CurrentRoom, now: number): void {
  transaction(db, () => {
    roomPlays.advance(db, room.id, "host", { type: "end" }, now);
    tellAttempts(db, room, now, () => ({ type: "close" }));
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
  return attemptsIn(db, room, now).every(({ isFinished }) => isFinished);
}

/** The room as it stands. One whose closing time has come is closed here, since no timer does it. */
export function findRoom(db: Database, roomId: string, now: number): CurrentRoom | undefined {
  const stored = byId(db, roomId);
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
): CurrentRoom | undefined {
  return byId(db, roomId)?.ownerId === authorId ? findRoom(db, roomId, now) : undefined;
}

export function isOwnClass(db: Database, authorId: string, classId: string): boolean {
  const own = and(eq(classes.id, classId), eq(classes.ownerId, authorId));
  return db.select().from(classes).where(own).get() !== undefined;
}
