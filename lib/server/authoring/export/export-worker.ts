import { parentPort, workerData } from "node:worker_threads";
import Sqlite from "better-sqlite3";
import { drizzle } from "drizzle-orm/better-sqlite3";
import type { ExportFormat } from "@/lib/formats/write/writers";
import { listOwnQuizzes, withQuestions, writeExport } from "./exports";

export interface LibraryOrder {
  databaseFile: string;
  authorId: string;
  format: ExportFormat;
  locale: string;
}

const { databaseFile, authorId, format, locale }: LibraryOrder = workerData;
const db = drizzle(new Sqlite(databaseFile, { readonly: true }));
// One read transaction gives a consistent library during edits, and blocks no writer.
db.$client.exec("begin");
const quizzes = listOwnQuizzes(db, authorId).map((quiz) => withQuestions(db, quiz));
const bytes = await (await writeExport(db, quizzes, format, locale)).arrayBuffer();
db.$client.close();
parentPort?.postMessage(bytes, [bytes]);
