import { sql } from "drizzle-orm";
import { blob, index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Part } from "@/lib/quiz/part";
import type { Picture, PictureFile } from "@/lib/quiz/picture";
import type { Marking, QuestionContent, QuestionType, QuizKind } from "@/lib/quiz/quiz";
import type { Form, Reading } from "@/lib/quiz/reading";
import { accounts } from "./account";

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
  (table) => [
    index("quizzes_by_owner").on(table.ownerId, sql`${table.name} collate nocase`, table.id),
  ],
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
    /** Each is null where the judge infers it. */
    markAs: text("mark_as").$type<Reading>(),
    form: text("form").$type<Form>(),
    /** Each is null for a typed question of one mark. */
    type: text("type").$type<QuestionType>(),
    marks: integer("marks"),
    parts: text("parts", { mode: "json" }).$type<Part[]>(),
    picture: text("picture", { mode: "json" }).$type<Picture>(),
    /** Text, answer and keywords, folded for search: SQLite folds the case of ASCII alone. */
    searchText: text("search_text").notNull(),
    /** A token, not a count, so that two tabs can never arrive at the same next version. */
    version: text("version").notNull(),
    /** Set on a deleted question, which is kept so that the deletion can be undone. */
    deletedAt: integer("deleted_at"),
  },
  (table) => [
    index("questions_in_order").on(table.quizId, table.deletedAt, table.position),
    // So that counting what suits a clock reads no typed question.
    index("questions_with_type")
      .on(table.quizId, table.deletedAt, table.type)
      .where(sql`${table.type} is not null`),
  ],
);

/** Drafts: imported questions that wait for an answer. No game, paper or export reads this table. */
export const unanswered = sqliteTable(
  "unanswered",
  {
    /** The question that it becomes has the same id. */
    id: text("id").primaryKey(),
    quizId: text("quiz_id")
      .notNull()
      .references(() => quizzes.id, { onDelete: "cascade" }),
    /** Counted together with the positions of the quiz's questions. */
    position: integer("position").notNull(),
    content: text("content", { mode: "json" }).$type<QuestionContent>().notNull(),
    /** Set once it is completed or deleted. It is kept so that either can be undone. */
    closedAt: integer("closed_at"),
  },
  (table) => [index("unanswered_in_order").on(table.quizId, table.position)],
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

/** Any author who has the link may take a copy of the quiz. */
export const shareLinks = sqliteTable("share_links", {
  quizId: text("quiz_id")
    .primaryKey()
    .references(() => quizzes.id, { onDelete: "cascade" }),
  /** Not hashed, so that the author can look the link up again. */
  token: text("token").notNull().unique(),
});
