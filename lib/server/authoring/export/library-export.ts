import type { Database } from "@/lib/server/database";
import { startWorker } from "@/lib/server/worker-thread";
import type { LibraryOrder } from "./export-worker";

let queue: Promise<unknown> = Promise.resolve();

function inWorker(workerData: LibraryOrder): Promise<ArrayBuffer> {
  return new Promise((resolve, reject) => {
    startWorker("export", { workerData })
      .once("message", resolve)
      .once("error", reject)
      .once("exit", () => reject(new Error("The export stopped before it was written.")));
  });
}

/** Writes an author's whole library off the server's thread, one library at a time. */
export function exportLibrary(
  db: Database,
  order: Omit<LibraryOrder, "databaseFile">,
): Promise<ArrayBuffer> {
  const written = queue.then(() => inWorker({ ...order, databaseFile: db.$client.name }));
  // Resolves to nothing, so that the queue does not keep the last file in memory.
  queue = Promise.allSettled([written]).then(() => undefined);
  return written;
}
