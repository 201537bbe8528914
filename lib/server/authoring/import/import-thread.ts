import { once } from "node:events";
import type { Worker } from "node:worker_threads";
import { refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { startWorker } from "@/lib/server/worker-thread";
import type { Job, JobRefusal, Products } from "./import-worker";

/** The memory and time that one file may use. Hundreds of photographs take over a minute. */
const ALLOWANCE = { megabytes: 768, milliseconds: 120_000 };
/** Each waiting job holds a whole file in memory. */
const MOST_WAITING = 12;
/** How long an idle thread keeps its files: long enough for the author to mend a row. */
const IDLE_MS = 120_000;

export type ThreadRefusal = JobRefusal | "tooDemanding" | "busy";
type Answer<Kind extends keyof Products> = Result<Products[Kind], ThreadRefusal>;

/** Reads files in a worker thread, one at a time, so that a bad one cannot harm the server. */
export class ImportThread {
  private worker?: Worker;
  private idle?: NodeJS.Timeout;
  private last: Promise<unknown> = Promise.resolve();
  private waiting = 0;

  constructor(private readonly allowance = ALLOWANCE) {}

  async ask<Kind extends keyof Products>(job: Job & { kind: Kind }): Promise<Answer<Kind>> {
    if (this.waiting >= MOST_WAITING) return refuse("busy");
    this.waiting += 1;
    const turn = this.last.then(() => this.run<Kind>(job));
    this.last = Promise.allSettled([turn]).then(() => (this.waiting -= 1));
    return turn;
  }

  private start(): Worker {
    const worker = startWorker("import", {
      resourceLimits: { maxOldGenerationSizeMb: this.allowance.megabytes },
    });
    const forget = (): void => {
      if (this.worker === worker) this.worker = undefined;
    };
    return worker.on("error", forget).on("exit", forget);
  }

  private stop(): void {
    void this.worker?.terminate();
    this.worker = undefined;
  }

  private async run<Kind extends keyof Products>(job: Job): Promise<Answer<Kind>> {
    clearTimeout(this.idle);
    const worker = (this.worker ??= this.start());
    const signal = AbortSignal.timeout(this.allowance.milliseconds);
    try {
      worker.ref();
      worker.postMessage(job);
      const [reply] = await once(worker, "message", { signal });
      return reply;
    } catch (error) {
      this.stop();
      const isOutOfMemory = (error as NodeJS.ErrnoException).code === "ERR_WORKER_OUT_OF_MEMORY";
      if (signal.aborted || isOutOfMemory) return refuse("tooDemanding");
      throw error;
    } finally {
      // An idle thread must not keep a command alive.
      worker.unref();
      this.idle = setTimeout(() => this.stop(), IDLE_MS).unref();
    }
  }
}

// Each route gets a copy of this module, and they share one thread.
const shared = globalThis as { quizmasterImports?: ImportThread };

export function importThread(): ImportThread {
  return (shared.quizmasterImports ??= new ImportThread());
}
