import { and, eq, inArray, sql } from "drizzle-orm";
import { HOUSEHOLD_GAMES } from "@/lib/family/history/past-game";
import { playerScoresOf } from "@/lib/family/history/player-scores";
import { summaryOf } from "@/lib/family/history/schema";
import type { Database } from "@/lib/server/database";
import { prepared } from "@/lib/server/prepared";
import { playerScores } from "@/lib/server/tables/history";
import { challengeEntries, plays, seats } from "@/lib/server/tables/play";

const selectSeated = prepared((db) =>
  db
    .select({
      game: plays.game,
      setup: plays.setup,
      summary: plays.summary,
      playedAt: plays.createdAt,
      playerId: seats.playerId,
      isCodeKnown: challengeEntries.isCodeKnown,
    })
    .from(plays)
    .innerJoin(seats, eq(seats.playId, plays.id))
    .leftJoin(challengeEntries, eq(challengeEntries.playId, plays.id))
    .where(
      and(
        eq(plays.id, sql.placeholder("playId")),
        eq(plays.standing, "finished"),
        inArray(plays.game, [...HOUSEHOLD_GAMES]),
      ),
    )
    .prepare(),
);

/** Call when a play's summary or seats have changed. Only a finished household game has scores. */
export function recordPlayerScores(db: Database, playId: string): void {
  const rows = selectSeated(db)
    .all({ playId })
    .flatMap(({ playerId, playedAt, isCodeKnown, ...play }) => {
      const summary = summaryOf(play);
      const scores = summary ? playerScoresOf(summary, playerId, isCodeKnown ?? false) : [];
      return scores.map((score) => ({ ...score, playId, playerId, playedAt }));
    });
  if (rows.length === 0) return;
  db.delete(playerScores).where(eq(playerScores.playId, playId)).run();
  db.insert(playerScores).values(rows).run();
}
