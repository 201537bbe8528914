import { and, eq, sql } from "drizzle-orm";
import type { Database } from "@/lib/server/database";
import { discardReplays } from "@/lib/server/play/plays";
import { plays, seats } from "@/lib/server/tables/play";

/** Puts another player in somebody's place in one play, whose setup and summary may hold the id. */
export function reseat(db: Database, playId: string, fromId: string, toId: string): void {
  db.update(seats)
    .set({ playerId: toId })
    .where(and(eq(seats.playId, playId), eq(seats.playerId, fromId)))
    .run();
  db.update(plays)
    .set({
      setup: sql`replace(${plays.setup}, ${fromId}, ${toId})`,
      summary: sql`replace(${plays.summary}, ${fromId}, ${toId})`,
    })
    .where(eq(plays.id, playId))
    .run();
  discardReplays();
}

/** Oldest first. */
export function playIdsOf(db: Database, playerId: string): string[] {
  return db
    .select({ id: plays.id })
    .from(seats)
    .innerJoin(plays, eq(plays.id, seats.playId))
    .where(eq(seats.playerId, playerId))
    .orderBy(sql`${plays}.rowid`)
    .all()
    .map(({ id }) => id);
}
