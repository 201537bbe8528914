import { blob, index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Role, Standing } from "@/lib/game/game";
import type { Picture, PictureFile } from "@/lib/quiz/picture";
import type { Marking, QuizKind } from "@/lib/quiz/quiz";

// Times are milliseconds since 1970, by the server's clock.

/** Single values: the sign-in secret, the first-account token and the heartbeat. */
export const settings = sqliteTable("settings", {
  key: text("key").primaryKey(),
  value: text("value").notNull(),
});

export const accounts = sqliteTable("accounts", {
  id: text("id").primaryKey(),
  name: text("name").notNull(),
  /** The name folded, so that "Ada" and "ada" are one account. */
  nameKey: text("name_key").notNull().unique(),
  passwordHash: text("password_hash").notNull(),
  /** Raised with each new password. A sign-in from an earlier generation no longer counts. */
  generation: integer("generation").notNull().default(1),
  isAdmin: integer("is_admin", { mode: "boolean" }).notNull(),
  createdAt: integer("created_at").notNull(),
});

export const quizzes = sqliteTable(
  "quizzes",
  {
    id: text("id").primaryKey(),
    /** Null for a starter pack. */
    ownerId: text("owner_id").references(() => accounts.id, { onDelete: "cascade" }),
    /** The hash of the file that a starter pack was loaded from. */
    packHash: text("pack_hash"),
    name: text("name").notNull(),
    folder: text("folder").notNull(),
    kind: text("kind").$type<QuizKind>().notNull(),
    language: text("language").notNull(),
    marking: text("marking").$type<Marking>().notNull(),
    longQuestions: integer("long_questions", { mode: "boolean" }).notNull(),
    modelWritten: integer("model_written", { mode: "boolean" }).notNull(),
    isOpen: integer("is_open", { mode: "boolean" }).notNull(),
    createdAt: integer("created_at").notNull(),
    updatedAt: integer("updated_at").notNull(),
    /** Set while the quiz is in the bin. */
    deletedAt: integer("deleted_at"),
    /** Set while an import, or its undoing, is under way. Nobody sees the quiz meanwhile. */
    stage: text("stage"),
  },
  (table) => [index("quizzes_by_owner").on(table.ownerId)],
);

export const questions = sqliteTable(
  "questions",
  {
    id: text("id").primaryKey(),
    quizId: text("quiz_id")
      .notNull()
      .references(() => quizzes.id, { onDelete: "cascade" }),
    /** Only the order counts: there may be gaps. */
    position: integer("position").notNull(),
    text: text("text").notNull(),
    answer: text("answer").notNull(),
    keywords: text("keywords", { mode: "json" }).$type<string[]>().notNull(),
    wrong: text("wrong", { mode: "json" }).$type<string[]>().notNull(),
    showChoices: integer("show_choices", { mode: "boolean" }).notNull(),
    note: text("note").notNull(),
    picture: text("picture", { mode: "json" }).$type<Picture>(),
    /** Text, answer and keywords, folded for search: SQLite folds the case of ASCII alone. */
    searchText: text("search_text").notNull(),
    /** A token, not a count, so that two tabs can never arrive at the same next version. */
    version: text("version").notNull(),
    /** Set on a deleted question, which is kept so that the deletion can be undone. */
    deletedAt: integer("deleted_at"),
  },
  (table) => [index("questions_in_order").on(table.quizId, table.deletedAt, table.position)],
);

/** Immutable, and named by the hash of their bytes. */
export const pictures = sqliteTable("pictures", {
  hash: text("hash").primaryKey(),
  type: text("type").$type<PictureFile["type"]>().notNull(),
  storedAt: integer("stored_at").notNull(),
  bytes: blob("bytes", { mode: "buffer" }).notNull(),
});

/** Edits already applied, so that one sent again after a lost reply is not applied twice. */
export const editReceipts = sqliteTable(
  "edit_receipts",
  {
    editId: text("edit_id").notNull(),
    quizId: text("quiz_id")
      .notNull()
      .references(() => quizzes.id, { onDelete: "cascade" }),
    at: integer("at").notNull(),
  },
  (table) => [primaryKey({ columns: [table.quizId, table.editId] })],
);

/** Questions that an import put into a quiz that was already there. */
export interface Addition {
  quizId: string;
  questionIds: string[];
  /** What each has until it is edited. */
  version: string;
  turnedOnLong: boolean;
}

export interface ImportRecord {
  /** The ids of the new quizzes. */
  created: string[];
  addition?: Addition;
  /** Of questions, in all. */
  count: number;
}

/** What stayed when an import was undone, because it had been changed. */
export interface Undoing {
  at: number;
  keptQuizzes: number;
  keptQuestions: number;
}

/** What each import stored, so that it is stored once and can be undone. */
export const imports = sqliteTable(
  "imports",
  {
    authorId: text("author_id")
      .notNull()
      .references(() => accounts.id, { onDelete: "cascade" }),
    id: text("id").notNull(),
    at: integer("at").notNull(),
    record: text("record", { mode: "json" }).$type<ImportRecord>().notNull(),
    undone: text("undone", { mode: "json" }).$type<Undoing>(),
  },
  (table) => [primaryKey({ columns: [table.authorId, table.id] })],
);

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

export const plays = sqliteTable(
  "plays",
  {
    id: text("id").primaryKey(),
    game: text("game").notNull(),
    groupId: text("group_id")
      .notNull()
      .references(() => groups.id, { onDelete: "cascade" }),
    setup: text("setup", { mode: "json" }).$type<Record<string, unknown>>().notNull(),
    /** Follows from the events, and is kept here so that plays can be found by it. */
    standing: text("standing").$type<Standing>().notNull(),
    /** Likewise: what tables and records need of it, so that they need not replay it. */
    summary: text("summary", { mode: "json" }),
    createdAt: integer("created_at").notNull(),
  },
  (table) => [
    index("plays_by_group").on(table.groupId, table.game, table.createdAt),
    index("plays_by_time").on(table.groupId, table.standing, table.createdAt, table.id),
    index("plays_by_standing").on(table.standing),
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

/** Who takes part in a play, and what they said of themselves that day. */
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
