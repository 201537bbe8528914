import { setImmediate as giveWay } from "node:timers/promises";
import { and, eq, exists, gte, lt, notExists, notInArray, or } from "drizzle-orm";
import type { Database } from "@/lib/server/database";
import { ABANDONED_AFTER_MS } from "@/lib/server/play/abandoned";
import { members } from "@/lib/server/tables/households";
import { devices, grants, groups, players, plays } from "@/lib/server/tables/play";
import { rooms } from "@/lib/server/tables/school";

/** Deletes old households that have no game, player or show to watch, with their devices. */
export async function clearEmptyHouseholds(db: Database, now: number): Promise<void> {
  const before = now - ABANDONED_AFTER_MS;
  const granted = db.select().from(grants).where(eq(grants.deviceId, devices.id));
  const isInUse = or(gte(devices.createdAt, before), exists(granted));
  const isEmpty = and(
    eq(groups.kind, "household"),
    lt(groups.createdAt, before),
    notExists(db.select().from(plays).where(eq(plays.groupId, groups.id))),
    notExists(db.select().from(rooms).where(eq(rooms.householdId, groups.id))),
    notExists(
      db
        .select()
        .from(players)
        .innerJoin(members, eq(members.playerId, players.id))
        .where(eq(players.groupId, groups.id)),
    ),
    notInArray(groups.id, db.select({ id: devices.householdId }).from(devices).where(isInUse)),
  );
  for (const { id } of db.select({ id: groups.id }).from(groups).where(isEmpty).all()) {
    await giveWay();
    db.delete(groups)
      .where(and(eq(groups.id, id), isEmpty))
      .run();
  }
}
