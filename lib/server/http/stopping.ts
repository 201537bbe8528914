import type { Server } from "node:http";
import type { Database } from "@/lib/server/database";

const PARENT_CHECK_MS = 500;

/** npm hands a signal only to the shell that it started, and that may die without passing it on. */
function stopWithNpm(stop: () => void): void {
  if (!["start", "npx"].includes(process.env.npm_lifecycle_event ?? "")) return;
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && stop(), PARENT_CHECK_MS).unref();
}

/** Waits for nothing: what was acknowledged is on disk, and the rest will be sent again. */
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
