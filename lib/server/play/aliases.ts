import { and, eq, isNull, sql } from "drizzle-orm";
import type { Database } from "@/lib/server/database";
import { prepared } from "@/lib/server/prepared";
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

const selectFormer = prepared((db) =>
  db
    .select({ id: aliases.id })
    .from(aliases)
    .leftJoin(players, eq(players.id, aliases.id))
    .where(and(eq(aliases.playerId, sql.placeholder("playerId")), isNull(players.id)))
    .prepare(),
);

/** Those of their aliases that were merged away, and are no player's id any more. */
export function formerIdsOf(db: Database, playerId: string): string[] {
  return selectFormer(db)
    .all({ playerId })
    .map(({ id }) => id);
}
