import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import type { Figure } from "@/bench/report";

const MOST_MS = 100;
const QUIET_MS = 3000;
/** Live pages are told a moment after the reply. */
const AFTERMATH_MS = 300;

/** A player who keeps asking for the view, and notes how long the server takes. */
export class WaitingPlayer {
  private readonly thread: Worker;
  private quiet = NaN;

  constructor(origin: string, { path, cookie }: { path: string; cookie: string }) {
    const workerData = { url: origin + path, cookie };
    this.thread = new Worker(new URL("player.js", import.meta.url), { workerData });
  }

  /** Warms the player's route, and then measures the baseline. */
  async settle(): Promise<void> {
    await this.longestWait(() => sleep(QUIET_MS));
    this.quiet = await this.longestWait(() => sleep(QUIET_MS));
  }

  async longestWait(requests: () => Promise<unknown>): Promise<number> {
    await this.longestSinceLast();
    await requests();
    await sleep(AFTERMATH_MS);
    return this.longestSinceLast();
  }

  figure(name: string, wait: number): Figure {
    return {
      name,
      measured: `${wait.toFixed(0)} ms`,
      baseline: `the longest quiet wait ${this.quiet.toFixed(0)} ms`,
      target: { text: `at most ${MOST_MS} ms`, met: wait <= MOST_MS },
    };
  }

  async leave(): Promise<void> {
    await this.thread.terminate();
  }

  private async longestSinceLast(): Promise<number> {
    this.thread.postMessage(null);
    return (await once(this.thread, "message"))[0];
  }
}
