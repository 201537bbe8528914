import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Portrait, Preferences } from "@/lib/family/household/member";
import type { Role } from "@/lib/play/game";
import type { Encounter } from "@/lib/play/round/encounters";
import { groups, players, plays } from "./play";

/** Lets another device join a household. Made when it is first asked for. */
export const householdCodes = sqliteTable("household_codes", {
  householdId: text("household_id")
    .primaryKey()
    .references(() => groups.id, { onDelete: "cascade" }),
  code: text("code").notNull().unique(),
});

/** The players whom a household remembers. One who gave no name has no row here. */
export const members = sqliteTable("members", {
  playerId: text("player_id")
    .primaryKey()
    .references(() => players.id, { onDelete: "cascade" }),
  portrait: text("portrait").$type<Portrait>().notNull(),
  /** `ageGivenAt` records when the age was given, so that the player grows older. */
  age: integer("age"),
  ageGivenAt: integer("age_given_at"),
  preferences: text("preferences", { mode: "json" }).$type<Preferences>().notNull(),
});

/** Who has met which question. It is derived from events, so that dealing needs no replay. */
export const encounters = sqliteTable(
  "encounters",
  {
    playId: text("play_id")
      .notNull()
      .references(() => plays.id, { onDelete: "cascade" }),
    playerId: text("player_id")
      .notNull()
      .references(() => players.id, { onDelete: "cascade" }),
    /** The lasting id. The question itself may be gone. */
    questionId: text("question_id").notNull(),
    outcome: text("outcome").$type<Encounter["outcome"]>().notNull(),
    at: integer("at").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.playId, table.playerId, table.questionId] }),
    index("encounters_by_player").on(table.playerId, table.outcome, table.questionId, table.at),
    index("encounters_by_question").on(table.questionId, table.playerId, table.outcome, table.at),
  ],
);

/** Gives another device a role in a play: a television to watch on, or a phone to play on. */
export const playCodes = sqliteTable(
  "play_codes",
  {
    code: text("code").primaryKey(),
    playId: text("play_id")
      .notNull()
      .references(() => plays.id, { onDelete: "cascade" }),
    role: text("role").$type<Role>().notNull(),
    /** It was asked for on a device where an author was signed in. */
    isFromAuthor: integer("is_from_author", { mode: "boolean" }).notNull().default(false),
    createdAt: integer("created_at").notNull(),
  },
  (table) => [index("play_codes_by_play").on(table.playId)],
);
