import { and, desc, eq, exists, gt, inArray, ne, or, sql } from "drizzle-orm";
import type { Role, Standing } from "@/lib/play/game";
import type { Database } from "@/lib/server/database";
import { newId } from "@/lib/server/ids";
import { prepared } from "@/lib/server/prepared";
import { devices, grants, groups, plays } from "@/lib/server/tables/play";
import { seatsOf } from "./players";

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

export function findHousehold(db: Database, deviceId: string | undefined): string | undefined {
  if (!deviceId) return undefined;
  return db.select().from(devices).where(eq(devices.id, deviceId)).get()?.householdId;
}

/** The household that a device plays for. A device not seen before starts one of its own. */
export function householdOf(db: Database, deviceId: string, now: number): string {
  const known = findHousehold(db, deviceId);
  if (known) return known;
  const householdId = newId();
  db.insert(groups).values({ id: householdId, kind: "household", createdAt: now }).run();
  db.insert(devices).values({ id: deviceId, householdId, createdAt: now }).run();
  return householdId;
}

export function grantRole(db: Database, playId: string, deviceId: string, role: Role): void {
  db.insert(grants)
    .values({ playId, deviceId, role })
    .onConflictDoUpdate({ target: [grants.playId, grants.deviceId], set: { role } })
    .run();
}

/** False for a room's plays, which belong to a class or the room and not to a household. */
const isAtHome = sql`(${devices.id} is not null)`.mapWith(Boolean);

/**
 * One device controls a show until its end, and the household's others only watch. After that they
 * all have the controlling role, so that any of them can overturn a verdict.
 */
const role = sql<Role | null>`case
  when not ${isAtHome} then ${grants.role}
  when ${plays.game} <> 'show' then coalesce(${grants.role}, 'player')
  when ${plays.standing} <> 'finished' then coalesce(${grants.role}, 'screen')
  else iif(${plays.setup} ->> '$.plan.withMaster', 'host', 'player')
end`;

const selectPlay = prepared((db) =>
  db
    .select({ ...playColumns, groupId: plays.groupId, role, isAtHome })
    .from(plays)
    .leftJoin(
      grants,
      and(eq(grants.playId, plays.id), eq(grants.deviceId, sql.placeholder("deviceId"))),
    )
    .leftJoin(
      devices,
      and(eq(devices.id, sql.placeholder("deviceId")), eq(devices.householdId, plays.groupId)),
    )
    .where(eq(plays.id, sql.placeholder("playId")))
    .prepare(),
);

export interface ReachedPlay extends FoundPlay {
  groupId: string;
  role: Role | null;
  /** The device is one of the household that the play belongs to. */
  isAtHome: boolean;
}

/** A play, with the role that this device was granted or has through its household. */
export function findPlay(
  db: Database,
  playId: string,
  deviceId: string | undefined,
): ReachedPlay | undefined {
  return selectPlay(db).get({ playId, deviceId: deviceId ?? "" });
}

export const UNFINISHED = { most: 3, keptForMs: 14 * 24 * 60 * 60 * 1000 };

/** The latest unfinished games of this device or its household, and who plays in them. */
export function unfinishedPlays(
  db: Database,
  deviceId: string | undefined,
  now = Date.now(),
): (FoundPlay & { names: string[] })[] {
  const householdId = findHousehold(db, deviceId);
  if (!deviceId || !householdId) return [];
  const granted = db
    .select()
    .from(grants)
    .where(and(eq(grants.playId, plays.id), eq(grants.deviceId, deviceId)));
  return db
    .select(playColumns)
    .from(plays)
    .where(
      and(
        or(eq(plays.groupId, householdId), exists(granted)),
        // A device can be granted the controls of a room, whose pages are elsewhere.
        ne(plays.game, "room"),
        // The standings are listed, not negated, so that the index can skip finished plays.
        inArray(plays.standing, ["waiting", "running"]),
        gt(plays.createdAt, now - UNFINISHED.keptForMs),
      ),
    )
    .orderBy(desc(plays.createdAt))
    .limit(UNFINISHED.most)
    .all()
    .map((play) => ({
      ...play,
      names: Object.values(seatsOf(db, play.id)).flatMap(({ name }) => name || []),
    }));
}
