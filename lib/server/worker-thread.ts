import { join } from "node:path";
import type { Worker, WorkerOptions } from "node:worker_threads";
import { packageRoot } from "./package-root";

/** Starts one of the workers that are bundled beside the commands. */
export function startWorker(name: "solver" | "import" | "export", options?: WorkerOptions): Worker {
  // Asked for at run time, so that webpack does not try to bundle the worker.
  const threads = process.getBuiltinModule("node:worker_threads");
  return new threads.Worker(join(packageRoot(), "dist", `${name}-worker.js`), options);
}
