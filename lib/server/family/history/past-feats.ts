import { and, eq, inArray, isNull, notExists } from "drizzle-orm";
import { HOUSEHOLD_GAMES } from "@/lib/family/history/outcome";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { logError } from "@/lib/server/log";
import { playsOf } from "@/lib/server/play/games";
import { feats } from "@/lib/server/tables/history";
import { plays, seats } from "@/lib/server/tables/play";
import { recordFeats } from "./feats";

/** For the start: brings games that an earlier version finished into the history. */
export function recordPastFeats(db: Database, now: number): void {
  const unrecorded = db
    .selectDistinct({ id: plays.id, game: plays.game, lacksSummary: isNull(plays.summary) })
    .from(plays)
    .innerJoin(seats, eq(seats.playId, plays.id))
    .where(
      and(
        eq(plays.standing, "finished"),
        inArray(plays.game, [...HOUSEHOLD_GAMES]),
        notExists(db.select().from(feats).where(eq(feats.playId, plays.id))),
      ),
    )
    .all();
  transaction(db, () => {
    for (const { id, game, lacksSummary } of unrecorded) {
      try {
        if (lacksSummary) {
          const store = playsOf(game);
          const summary = store.game.summarise?.(store.state(db, id, now));
          db.update(plays).set({ summary }).where(eq(plays.id, id)).run();
        }
        recordFeats(db, id);
      } catch (error) {
        // One damaged game must not keep the server from starting.
        logError("historyFailed", error, { playId: id });
      }
    }
  });
}
