import type { Server } from "node:http";
import type { Database } from "@/lib/server/database";

const PARENT_CHECK_MS = 500;

/** Stops when the parent process dies, since npm's shell may not pass a signal on. */
function stopWithNpm(stop: () => void): void {
  if (!["start", "npx"].includes(process.env.npm_lifecycle_event ?? "")) return;
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && stop(), PARENT_CHECK_MS).unref();
}

/** Exits at once: what was acknowledged is on disk, and browsers will send the rest again. */
export function stopOnSignals(server: Server, db: Database): void {
  const stop = (): void => {
    server.closeAllConnections();
    db.$client.close();
    process.exit(0);
  };
  // Not `once`: under npm, Ctrl-C arrives twice, and the second would cut the closing short.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, stop);
  stopWithNpm(stop);
}
