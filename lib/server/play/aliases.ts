import { and, eq, isNull } from "drizzle-orm";
import type { Database } from "@/lib/server/database";
import { aliases, players } from "@/lib/server/tables/play";

/** Records that `id` stands for this player too, as do all ids that stood for `id`. */
export function addAlias(db: Database, id: string, playerId: string): void {
  db.update(aliases).set({ playerId }).where(eq(aliases.playerId, id)).run();
  db.insert(aliases)
    .values({ id, playerId })
    .onConflictDoUpdate({ target: aliases.id, set: { playerId } })
    .run();
}

export function aliasesOf(db: Database, playerId: string): string[] {
  const rows = db.select().from(aliases).where(eq(aliases.playerId, playerId)).all();
  return rows.map(({ id }) => id);
}

/** Those of their aliases that were merged away, and are no player's id any more. */
export function formerIdsOf(db: Database, playerId: string): string[] {
  return db
    .select({ id: aliases.id })
    .from(aliases)
    .leftJoin(players, eq(players.id, aliases.id))
    .where(and(eq(aliases.playerId, playerId), isNull(players.id)))
    .all()
    .map(({ id }) => id);
}
