import { and, desc, eq, gt, ne, sql } from "drizzle-orm";
import type { Role, Standing } from "@/lib/game/game";
import type { Database } from "./database";
import { newId } from "./ids";
import { seatsOf } from "./players";
import { prepared } from "./prepared";
import { devices, grants, groups, plays } from "./tables";

export interface FoundPlay {
  id: string;
  game: string;
  standing: Standing;
  createdAt: number;
}

const playColumns = {
  id: plays.id,
  game: plays.game,
  standing: plays.standing,
  createdAt: plays.createdAt,
};

/** The household that a device plays for. A device not seen before starts one of its own. */
export function householdOf(db: Database, deviceId: string, now: number): string {
  const known = db.select().from(devices).where(eq(devices.id, deviceId)).get();
  if (known) return known.householdId;
  const householdId = newId();
  db.insert(groups).values({ id: householdId, kind: "household", createdAt: now }).run();
  db.insert(devices).values({ id: deviceId, householdId, createdAt: now }).run();
  return householdId;
}

export function grantRole(db: Database, playId: string, deviceId: string, role: Role): void {
  db.insert(grants).values({ playId, deviceId, role }).run();
}

const selectPlay = prepared((db) =>
  db
    .select({ ...playColumns, role: grants.role })
    .from(plays)
    .leftJoin(
      grants,
      and(eq(grants.playId, plays.id), eq(grants.deviceId, sql.placeholder("deviceId"))),
    )
    .where(eq(plays.id, sql.placeholder("playId")))
    .prepare(),
);

/** A play, with the role that this device has in it, if any. */
export function findPlay(
  db: Database,
  playId: string,
  deviceId: string | undefined,
): (FoundPlay & { role: Role | null }) | undefined {
  return selectPlay(db).get({ playId, deviceId: deviceId ?? "" });
}

const UNFINISHED = { most: 3, keptForMs: 14 * 24 * 60 * 60 * 1000 };

/** The latest games that this device might want to go on with, and who plays in them. */
export function unfinishedPlays(
  db: Database,
  deviceId: string | undefined,
  now = Date.now(),
): (FoundPlay & { names: string[] })[] {
  if (!deviceId) return [];
  return db
    .select(playColumns)
    .from(grants)
    .innerJoin(plays, eq(plays.id, grants.playId))
    .where(
      and(
        eq(grants.deviceId, deviceId),
        ne(plays.standing, "finished"),
        gt(plays.createdAt, now - UNFINISHED.keptForMs),
      ),
    )
    .orderBy(desc(plays.createdAt))
    .limit(UNFINISHED.most)
    .all()
    .map((play) => ({
      ...play,
      names: Object.values(seatsOf(db, play.id)).map(({ name }) => name),
    }));
}
