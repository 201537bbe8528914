import { setTimeout as sleep } from "node:timers/promises";
import { exchange } from "@/bench/client";
import type { Server } from "@/e2e/support/server";

const TOO_MANY_REQUESTS = 429;
const FLOOD_PAUSE_MS = 1000;

/** A connection to a server that keeps being killed. It resends until acknowledged. */
export class Line {
  private acknowledged = 0;
  private awaited: { count: number; resolve: () => void } | undefined;
  private readonly inFlight = new Set<Promise<unknown>>();
  /** Set from a kill until the next start has ended. */
  private outage: Promise<unknown> | undefined;

  constructor(private readonly server: Server) {}

  async deliver<Body>(path: string, cookie: string, message: unknown): Promise<Body> {
    for (;;) {
      while (this.outage) await this.outage;
      const sent = exchange(this.server.loopback + path, cookie, message);
      this.inFlight.add(sent);
      const reply = await sent.catch((error) => {
        if (!this.outage) throw error;
      });
      this.inFlight.delete(sent);
      if (reply?.status === TOO_MANY_REQUESTS) await sleep(FLOOD_PAUSE_MS);
      else if (reply) return this.accept(path, reply.status, reply.text);
    }
  }

  private accept<Body>(path: string, status: number | undefined, text: string): Body {
    const body = status === 200 ? JSON.parse(text) : undefined;
    if (!body || "refusal" in body) throw new Error(`${path} was refused: ${status} ${text}`);
    this.acknowledged += 1;
    if (this.acknowledged === this.awaited?.count) this.awaited.resolve();
    return body;
  }

  /** Resolves once this many more messages have been acknowledged. */
  after(count: number): Promise<void> {
    return new Promise((resolve) => (this.awaited = { count: this.acknowledged + count, resolve }));
  }

  /** Kills the server, lets `inspect` see what it left, and starts it again. */
  async crash(inspect: (requestsCut: number) => void): Promise<void> {
    const sent = Promise.allSettled(this.inFlight);
    const restart = async (): Promise<void> => {
      await this.server.stop("SIGKILL");
      const cut = (await sent).filter(({ status }) => status === "rejected");
      // Lets senders record any reply that arrived just before the kill.
      await sleep(0);
      inspect(cut.length);
      // Another program may have taken the old port meanwhile.
      this.server.port = 0;
      await this.server.start();
    };
    await (this.outage = restart());
    this.outage = undefined;
  }
}
