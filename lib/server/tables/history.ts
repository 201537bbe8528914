import { foreignKey, index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { PlayerScore } from "@/lib/family/history/player-scores";
import { seats } from "./play";

/**
 * One player's score in one finished game. A show has a second row, for the player's better round.
 * It is derived from summaries and seats, so that the league and bests need only an index.
 */
export const playerScores = sqliteTable(
  "player_scores",
  {
    playId: text("play_id").notNull(),
    playerId: text("player_id").notNull(),
    contest: text("contest").$type<PlayerScore["contest"]>().notNull(),
    merit: integer("merit"),
    isWin: integer("is_win", { mode: "boolean" }).notNull(),
    playedAt: integer("played_at").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.playId, table.playerId, table.contest] }),
    foreignKey({
      columns: [table.playId, table.playerId],
      foreignColumns: [seats.playId, seats.playerId],
    })
      .onDelete("cascade")
      .onUpdate("cascade"),
    index("player_scores_by_merit").on(
      table.playerId,
      table.contest,
      table.merit,
      table.playedAt,
      table.isWin,
    ),
    index("player_scores_by_time").on(table.playerId, table.playedAt, table.playId),
  ],
);
