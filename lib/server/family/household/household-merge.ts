import { and, eq, inArray, sql } from "drizzle-orm";
import type { Database } from "@/lib/server/database";
import { addAlias } from "@/lib/server/play/aliases";
import { findPlayer } from "@/lib/server/play/players";
import { encounters, members } from "@/lib/server/tables/households";
import { devices, groups, players, plays } from "@/lib/server/tables/play";
import { rooms } from "@/lib/server/tables/school";
import { playIdsOf, reseat } from "./reseating";

/** The remaining player's details are kept, and the merged player's fill any gaps. */
function mergeDetails(db: Database, fromId: string, toId: string): void {
  const rows = db
    .select()
    .from(members)
    .where(inArray(members.playerId, [fromId, toId]))
    .all();
  const [from, to] = [fromId, toId].map((id) => rows.find(({ playerId }) => playerId === id));
  if (!from) return;
  const { age, ageGivenAt } = to && to.age !== null ? to : from;
  const portrait = (to ?? from).portrait;
  const preferences = { ...from.preferences, ...to?.preferences };
  const merged = { portrait, age, ageGivenAt, preferences };
  db.insert(members)
    .values({ ...merged, playerId: toId })
    .onConflictDoUpdate({ target: members.playerId, set: merged })
    .run();
}

function mergeNamesakes(db: Database, fromId: string, toId: string): void {
  for (const playId of playIdsOf(db, fromId)) reseat(db, playId, fromId, toId);
  db.update(encounters).set({ playerId: toId }).where(eq(encounters.playerId, fromId)).run();
  mergeDetails(db, fromId, toId);
  addAlias(db, fromId, toId);
  db.delete(players).where(eq(players.id, fromId)).run();
}

/** Moves a household's players, plays, quiz nights and devices into another. Call it inside a transaction. */
export function mergeHouseholds(db: Database, fromId: string, toId: string): void {
  const named = and(eq(players.groupId, fromId), sql`${players.name} <> ''`);
  for (const { id, name } of db.select().from(players).where(named).all()) {
    const namesakeId = findPlayer(db, toId, name);
    if (namesakeId) mergeNamesakes(db, id, namesakeId);
  }
  db.update(players).set({ groupId: toId }).where(eq(players.groupId, fromId)).run();
  db.update(plays).set({ groupId: toId }).where(eq(plays.groupId, fromId)).run();
  db.update(rooms).set({ householdId: toId }).where(eq(rooms.householdId, fromId)).run();
  db.update(devices).set({ householdId: toId }).where(eq(devices.householdId, fromId)).run();
  db.delete(groups).where(eq(groups.id, fromId)).run();
}
