import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Role, Standing } from "@/lib/play/game";

/** The people who play together. */
export const groups = sqliteTable("groups", {
  id: text("id").primaryKey(),
  kind: text("kind").$type<"household" | "class" | "room">().notNull(),
  createdAt: integer("created_at").notNull(),
});

export const devices = sqliteTable("devices", {
  /** The hash of the device's cookie, so that a copy of the database cannot pose as it. */
  id: text("id").primaryKey(),
  householdId: text("household_id")
    .notNull()
    .references(() => groups.id, { onDelete: "cascade" }),
  createdAt: integer("created_at").notNull(),
});

export const players = sqliteTable(
  "players",
  {
    id: text("id").primaryKey(),
    groupId: text("group_id")
      .notNull()
      .references(() => groups.id, { onDelete: "cascade" }),
    name: text("name").notNull(),
    createdAt: integer("created_at").notNull(),
  },
  (table) => [index("players_by_group").on(table.groupId)],
);

/** Another id of a player's: from before a merge, or for work that was set apart. */
export const aliases = sqliteTable(
  "aliases",
  {
    id: text("id").primaryKey(),
    playerId: text("player_id")
      .notNull()
      .references(() => players.id, { onDelete: "cascade" }),
  },
  (table) => [index("aliases_by_player").on(table.playerId)],
);

export const plays = sqliteTable(
  "plays",
  {
    id: text("id").primaryKey(),
    game: text("game").notNull(),
    groupId: text("group_id")
      .notNull()
      .references(() => groups.id, { onDelete: "cascade" }),
    setup: text("setup", { mode: "json" }).$type<Record<string, unknown>>().notNull(),
    /** Derived from the events, and stored so that plays can be found by it. */
    standing: text("standing").$type<Standing>().notNull(),
    /** Derived too: what tables and records need of the play, so that they need not replay it. */
    summary: text("summary", { mode: "json" }),
    createdAt: integer("created_at").notNull(),
  },
  (table) => [
    index("plays_by_group").on(table.groupId, table.game, table.createdAt),
    index("plays_by_time").on(table.groupId, table.standing, table.createdAt, table.id),
    index("plays_by_standing").on(table.standing, table.createdAt),
  ],
);

export const events = sqliteTable(
  "events",
  {
    playId: text("play_id")
      .notNull()
      .references(() => plays.id, { onDelete: "cascade" }),
    /** Counts from 1 within the play. */
    number: integer("number").notNull(),
    at: integer("at").notNull(),
    event: text("event").notNull(),
  },
  (table) => [primaryKey({ columns: [table.playId, table.number] })],
);

/** Who takes part in a play, and the occupation that they gave for it. */
export const seats = sqliteTable(
  "seats",
  {
    playId: text("play_id")
      .notNull()
      .references(() => plays.id, { onDelete: "cascade" }),
    playerId: text("player_id")
      .notNull()
      .references(() => players.id, { onDelete: "cascade" }),
    occupation: text("occupation").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.playId, table.playerId] }),
    index("seats_by_player").on(table.playerId),
  ],
);

export const grants = sqliteTable(
  "grants",
  {
    playId: text("play_id")
      .notNull()
      .references(() => plays.id, { onDelete: "cascade" }),
    deviceId: text("device_id")
      .notNull()
      .references(() => devices.id, { onDelete: "cascade" }),
    role: text("role").$type<Role>().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.playId, table.deviceId] }),
    index("grants_by_device").on(table.deviceId),
  ],
);

/** The MasterMind rounds that share a code. */
export const challengeEntries = sqliteTable(
  "challenge_entries",
  {
    playId: text("play_id")
      .primaryKey()
      .references(() => plays.id, { onDelete: "cascade" }),
    challengeId: text("challenge_id").notNull(),
    /** The household had played this code before. */
    isCodeKnown: integer("is_code_known", { mode: "boolean" }).notNull(),
  },
  (table) => [index("challenge_entries_by_challenge").on(table.challengeId)],
);

/** Quizzes as they stood when played, once per distinct content. */
export const snapshots = sqliteTable("snapshots", {
  hash: text("hash").primaryKey(),
  content: text("content").notNull(),
});

export const playSnapshots = sqliteTable(
  "play_snapshots",
  {
    playId: text("play_id")
      .notNull()
      .references(() => plays.id, { onDelete: "cascade" }),
    position: integer("position").notNull(),
    hash: text("hash")
      .notNull()
      .references(() => snapshots.hash),
  },
  (table) => [
    primaryKey({ columns: [table.playId, table.position] }),
    index("play_snapshots_by_hash").on(table.hash),
  ],
);

export const snapshotPictures = sqliteTable(
  "snapshot_pictures",
  {
    snapshotHash: text("snapshot_hash")
      .notNull()
      .references(() => snapshots.hash, { onDelete: "cascade" }),
    pictureHash: text("picture_hash").notNull(),
  },
  (table) => [primaryKey({ columns: [table.snapshotHash, table.pictureHash] })],
);
