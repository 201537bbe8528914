import { and, count, eq, isNotNull } from "drizzle-orm";
import type { Database } from "./database";
import { classes, pupils } from "./room-tables";
import { players } from "./tables";

export interface ListedClass {
  id: string;
  name: string;
  /** Those on its list: not guests, and not the erased. */
  pupilCount: number;
}

export function listClasses(db: Database, authorId: string): ListedClass[] {
  return db
    .select({ id: classes.id, name: classes.name, pupilCount: count(pupils.playerId) })
    .from(classes)
    .leftJoin(players, eq(players.groupId, classes.id))
    .leftJoin(pupils, and(eq(pupils.playerId, players.id), isNotNull(pupils.code)))
    .where(eq(classes.ownerId, authorId))
    .groupBy(classes.id)
    .all()
    .sort((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }));
}
