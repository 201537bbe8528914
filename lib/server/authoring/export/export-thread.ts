import type { Sheet } from "@/lib/formats/write/cells";
import type { Outlook } from "@/lib/formats/write/outlook";
import type { ExportFormat } from "@/lib/formats/write/writers";
import type { Database } from "@/lib/server/database";
import type { StoredQuiz } from "@/lib/server/quiz/quizzes";
import { startWorker } from "@/lib/server/worker-thread";
import type { ExportJob } from "./export-worker";
import type { WantedPaper, WordPaper } from "./word-paper";

/** One job at a time in each, to bound the memory. A single quiz does not wait for a library. */
const queues = { libraries: Promise.resolve(), others: Promise.resolve() };

function inWorker<Product>(job: ExportJob): Promise<Product> {
  const queue = "quizzes" in job && job.quizzes.length > 1 ? "libraries" : "others";
  const work = (): Promise<Product> =>
    new Promise((resolve, reject) => {
      startWorker("export", { workerData: job })
        .once("message", resolve)
        .once("error", reject)
        .once("exit", () => reject(new Error("The export stopped before it was written.")));
    });
  const done = queues[queue].then(work);
  // Resolves to nothing, so that the queue does not keep the last file in memory.
  queues[queue] = Promise.allSettled([done]).then(() => undefined);
  return done;
}

export function exportInWorker(
  db: Database,
  quizzes: StoredQuiz[],
  format: ExportFormat,
  locale: string,
): Promise<ArrayBuffer> {
  return inWorker({ kind: "export", databaseFile: db.$client.name, quizzes, format, locale });
}

export function surveyInWorker(db: Database, quizzes: StoredQuiz[]): Promise<Outlook[]> {
  return inWorker({ kind: "survey", databaseFile: db.$client.name, quizzes });
}

export function paperInWorker(db: Database, wanted: WantedPaper): Promise<WordPaper | undefined> {
  return inWorker({ kind: "paper", databaseFile: db.$client.name, ...wanted });
}

export function workbookInWorker(sheets: Sheet[]): Promise<ArrayBuffer> {
  return inWorker({ kind: "workbook", sheets });
}
