import type { Worker } from "node:worker_threads";
import type { Code, CodeSetup, Row } from "@/lib/mastermind/code";
import type { GuessReview } from "@/lib/mastermind/review";
import { startWorker } from "@/lib/server/worker-thread";
import type { Answers, Question, Reply } from "./solver-worker";

/** Room for a few classes that all ask at once. */
export const MOST_WAITING = 100;

interface Thread {
  worker: Worker;
  /** The worker replies in the order that it was asked. */
  waiting: ((reply: Reply) => void)[];
}

// Pages and routes each get a copy of this module, and they share one thread.
const shared = globalThis as { quizmasterSolver?: Thread };

function startThread(): Thread {
  const worker = startWorker("solver");
  const thread: Thread = { worker, waiting: [] };
  const giveUp = (error: unknown): void => {
    if (shared.quizmasterSolver === thread) shared.quizmasterSolver = undefined;
    for (const settle of thread.waiting.splice(0)) settle({ error });
  };
  worker.on("message", (reply: Reply) => {
    thread.waiting.shift()?.(reply);
    // An idle thread must not keep the process alive.
    if (thread.waiting.length === 0) worker.unref();
  });
  worker.on("error", giveUp);
  worker.on("exit", () => giveUp(new Error("The solver stopped before it had answered.")));
  worker.unref();
  return thread;
}

function ask<Kind extends keyof Answers>(question: Question<Kind>): Promise<Answers[Kind]> {
  return new Promise((resolve, reject) => {
    const { worker, waiting } = (shared.quizmasterSolver ??= startThread());
    if (waiting.length >= MOST_WAITING) throw new Error("The solver has too many waiting.");
    worker.postMessage(question);
    worker.ref();
    waiting.push((reply) =>
      "error" in reply ? reject(reply.error) : resolve(reply.answer as Answers[Kind]),
    );
  });
}

/** `nextGuess`, off the server's thread. Rejects at once when too many are waiting. */
export function askForGuess(setup: CodeSetup, rows: readonly Row[]): Promise<Code> {
  return ask({ kind: "guess", setup, rows });
}

/** `reviewRound`, in the same way. */
export function askForReview(setup: CodeSetup, rows: readonly Row[]): Promise<GuessReview[]> {
  return ask({ kind: "review", setup, rows });
}
