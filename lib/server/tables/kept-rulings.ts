import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { accounts } from "./account";
import { questions } from "./quiz";
import { rooms } from "./school";

/** A teacher's marks for a wording, which their later rooms start from. It names no pupil. */
export const keptRulings = sqliteTable(
  "kept_rulings",
  {
    /** Higher for a later ruling. */
    number: integer("number").primaryKey(),
    /** A hash of the room and the ruling's reach, by which an undoing finds it. */
    id: text("id").notNull().unique(),
    questionId: text("question_id")
      .notNull()
      .references(() => questions.id, { onDelete: "cascade" }),
    ownerId: text("owner_id")
      .notNull()
      .references(() => accounts.id, { onDelete: "cascade" }),
    roomId: text("room_id")
      .notNull()
      .references(() => rooms.id, { onDelete: "cascade" }),
    /** A hash of what the question asked, and of its answer and marks. */
    askedHash: text("asked_hash").notNull(),
    /** The gap, counted from 0. Null for a whole answer. */
    part: integer("part"),
    wording: text("wording").notNull(),
    texts: text("texts", { mode: "json" }).$type<string[]>().notNull(),
    marks: integer("marks").notNull(),
    outOf: integer("out_of").notNull(),
    ticks: text("ticks", { mode: "json" }).$type<boolean[]>(),
    /** It went against one of the question's keywords or wrong answers even when it was made. */
    overrulesList: integer("overrules_list", { mode: "boolean" }).notNull(),
    at: integer("at").notNull(),
  },
  (table) => [
    index("kept_rulings_by_question").on(table.questionId, table.ownerId),
    index("kept_rulings_by_room").on(table.roomId),
  ],
);
