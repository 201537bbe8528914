import { join } from "node:path";
import type { Worker, WorkerOptions } from "node:worker_threads";
import { packageRoot } from "./package-root";

type WorkerName = "solver" | "judge" | "preview" | "sorting" | "import" | "export";

/** Starts one of the workers that are bundled beside the commands. */
export function startWorker(name: WorkerName, options?: WorkerOptions): Worker {
  // Asked for at run time, so that webpack does not try to bundle the worker.
  const threads = process.getBuiltinModule("node:worker_threads");
  return new threads.Worker(join(packageRoot(), "dist", `${name}-worker.js`), options);
}

export type Reply<Answer> = { answer: Answer } | { error: unknown };

interface Thread {
  worker: Worker;
  /** The worker replies in the order that it was asked. */
  waiting: ((reply: Reply<unknown>) => void)[];
}

// Pages and routes each get a copy of this module, and they share one thread of each kind.
const shared = globalThis as { quizmasterThreads?: Partial<Record<WorkerName, Thread>> };
const threads = (shared.quizmasterThreads ??= {});

function startThread(name: WorkerName): Thread {
  const worker = startWorker(name);
  const thread: Thread = { worker, waiting: [] };
  const giveUp = (error: unknown): void => {
    if (threads[name] === thread) threads[name] = undefined;
    for (const settle of thread.waiting.splice(0)) settle({ error });
  };
  worker.on("message", (reply: Reply<unknown>) => {
    thread.waiting.shift()?.(reply);
    // An idle thread must not keep the process alive.
    if (thread.waiting.length === 0) worker.unref();
  });
  worker.on("error", giveUp);
  worker.on("exit", () => giveUp(new Error(`The ${name} stopped before it had answered.`)));
  worker.unref();
  return thread;
}

/** Asks a long-lived worker, which answers in order. Rejects at once when too many are waiting. */
export function askWorker<Answer>(
  name: WorkerName,
  question: unknown,
  mostWaiting: number,
): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const { worker, waiting } = (threads[name] ??= startThread(name));
    if (waiting.length >= mostWaiting) throw new Error(`The ${name} has too many waiting.`);
    worker.postMessage(question);
    worker.ref();
    waiting.push((reply) =>
      "error" in reply ? reject(reply.error) : resolve(reply.answer as Answer),
    );
  });
}
