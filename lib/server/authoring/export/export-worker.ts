import { parentPort, workerData } from "node:worker_threads";
import Sqlite from "better-sqlite3";
import { drizzle } from "drizzle-orm/better-sqlite3";
import type { Sheet } from "@/lib/formats/write/cells";
import type { Outlook } from "@/lib/formats/write/outlook";
import type { ExportFormat } from "@/lib/formats/write/writers";
import { writeXlsx } from "@/lib/formats/write/xlsx";
import type { StoredQuiz } from "@/lib/server/quiz/quizzes";
import { surveyExports, withQuestions, writeExport } from "./exports";
import { writeWordPaper } from "./word-paper";
import type { WantedPaper, WordPaper } from "./word-paper";

interface Source {
  databaseFile: string;
  quizzes: StoredQuiz[];
}

export type ExportJob =
  | ({ kind: "export"; format: ExportFormat; locale: string } & Source)
  | ({ kind: "survey" } & Source)
  | ({ kind: "paper"; databaseFile: string } & WantedPaper)
  | { kind: "workbook"; sheets: Sheet[] };

async function carryOut(job: ExportJob): Promise<ArrayBuffer | Outlook[] | WordPaper | undefined> {
  if (job.kind === "workbook") return (await writeXlsx(job.sheets)).arrayBuffer();
  const db = drizzle(new Sqlite(job.databaseFile, { readonly: true }));
  try {
    if (job.kind === "survey") return await surveyExports(db, job.quizzes);
    if (job.kind === "paper") return writeWordPaper(db, job);
    // One read transaction gives consistent questions during edits, and blocks no writer.
    db.$client.exec("begin");
    const quizzes = job.quizzes.map((quiz) => withQuestions(db, quiz));
    return await (await writeExport(db, quizzes, job.format, job.locale)).arrayBuffer();
  } finally {
    db.$client.close();
  }
}

const product = await carryOut(workerData);
parentPort?.postMessage(product, product instanceof ArrayBuffer ? [product] : []);
