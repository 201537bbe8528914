import { foreignKey, index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Feat } from "@/lib/family/history/feats";
import { players, seats } from "./play";

/** Follows from summaries and seats, and is kept here so that bests read an index alone. */
export const feats = sqliteTable(
  "feats",
  {
    playId: text("play_id").notNull(),
    playerId: text("player_id").notNull(),
    contest: text("contest").$type<Feat["contest"]>().notNull(),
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
    index("feats_by_merit").on(
      table.playerId,
      table.contest,
      table.merit,
      table.playedAt,
      table.isWin,
    ),
    index("feats_by_time").on(table.playerId, table.playedAt, table.playId),
  ],
);

/**
 * The sums of a player's show feats, so that a league need not read every show. Triggers on `feats`
 * keep them, since a cascade changes feats too. A migration that rebuilds `feats` must make them again.
 */
export const leagueDays = sqliteTable(
  "league_days",
  {
    playerId: text("player_id")
      .notNull()
      .references(() => players.id, { onDelete: "cascade" }),
    /** The moment at which the day begins in UTC. */
    day: integer("day").notNull(),
    played: integer("played").notNull(),
    won: integer("won").notNull(),
    points: integer("points").notNull(),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.day] })],
);
