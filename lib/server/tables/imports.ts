import { integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { accounts } from "./account";

/** Questions that an import put into a quiz that was already there. */
export interface Addition {
  quizId: string;
  questionIds: string[];
  /** The version that each added question has until it is edited. */
  version: string;
  turnedOnLong: boolean;
}

export interface ImportRecord {
  /** The ids of the new quizzes. */
  created: string[];
  addition?: Addition;
  /** How many questions were imported in all. */
  count: number;
  /** How many drafts came in besides. */
  draftCount?: number;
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
