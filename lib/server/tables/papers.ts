import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { DealtPaper } from "@/lib/authoring/paper/paper";
import { accounts } from "./account";
import { quizzes } from "./quiz";

/** Printouts as they were dealt, so that a key can be printed even after the questions change. */
export const papers = sqliteTable(
  "papers",
  {
    /** Printed on every sheet of the paper and of its key. */
    code: text("code").primaryKey(),
    ownerId: text("owner_id")
      .notNull()
      .references(() => accounts.id, { onDelete: "cascade" }),
    /** The first of its quizzes. */
    quizId: text("quiz_id")
      .notNull()
      .references(() => quizzes.id, { onDelete: "cascade" }),
    /** The hash of `dealt`. */
    hash: text("hash").notNull(),
    title: text("title").notNull(),
    createdAt: integer("created_at").notNull(),
    /** Null for one that is only known to have been previewed. */
    printedAt: integer("printed_at"),
    pictureHashes: text("picture_hashes", { mode: "json" }).$type<string[]>().notNull(),
    dealt: text("dealt", { mode: "json" }).$type<DealtPaper>().notNull(),
  },
  (table) => [
    uniqueIndex("papers_by_content").on(table.quizId, table.ownerId, table.hash),
    index("papers_by_owner").on(table.ownerId, table.printedAt, table.createdAt),
  ],
);
