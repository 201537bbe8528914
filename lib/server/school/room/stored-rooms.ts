import { and, eq, sql } from "drizzle-orm";
import { tidyCode } from "@/lib/common/codes";
import type { Room } from "@/lib/school/room/room";
import type { Database } from "@/lib/server/database";
import { prepared } from "@/lib/server/prepared";
import { plays } from "@/lib/server/tables/play";
import { classes, rooms } from "@/lib/server/tables/school";

export interface StoredRoom {
  id: string;
  name: string;
  code: string;
  projectorKey: string;
  /** Null for a quiz night, which belongs to a household. */
  ownerId: string | null;
  householdId: string | null;
  groupId: string;
  /** Null for a room without a class. Otherwise `groupId` is the class's id. */
  className: string | null;
  createdAt: number;
}

export type OwnedRoom = CurrentRoom & { ownerId: string };

export interface CurrentRoom extends StoredRoom {
  version: number;
  state: Room;
}

const selectBy = (
  column: typeof rooms.id | typeof rooms.code | typeof rooms.projectorKey,
): ((db: Database, value: string) => StoredRoom | undefined) => {
  const select = prepared((db) =>
    db
      .select({
        id: rooms.id,
        name: rooms.name,
        code: rooms.code,
        projectorKey: rooms.projectorKey,
        ownerId: rooms.ownerId,
        householdId: rooms.householdId,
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

export const roomWithId = selectBy(rooms.id);
const byCode = selectBy(rooms.code);
export const roomWithProjectorKey = selectBy(rooms.projectorKey);

export function roomWithCode(db: Database, typed: string): StoredRoom | undefined {
  return byCode(db, tidyCode(typed));
}

export function isOwnClass(db: Database, authorId: string, classId: string): boolean {
  const own = and(eq(classes.id, classId), eq(classes.ownerId, authorId));
  return db.select().from(classes).where(own).get() !== undefined;
}
