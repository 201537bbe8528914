import { once } from "node:events";
import { createServer } from "node:http";
import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { serveDatabase } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { logConsoleErrors } from "@/lib/server/log";
import { startHeartbeat } from "@/lib/server/play/heartbeat";
import { storeSilences } from "@/lib/server/school/pupil/presence";
import { secretSetting } from "@/lib/server/settings";
import { startHousekeeping, tidyAtStart } from "@/lib/server/upkeep/housekeeping";
import { cookieTag } from "./cookie-names";
import { receive } from "./front-door";
import { hostOnThisComputer, noteBinding } from "./network";
import { stopOnSignals } from "./stopping";

type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

export interface Listening {
  server: Server;
  bound: AddressInfo;
}

interface App {
  db: Database;
  packageRoot: string;
  dev: boolean;
}

/** Node's default of five seconds would close a pupil's connection between or during answers. */
const KEEP_ALIVE_MS = 65_000;

/** Takes the port, on all interfaces if there is no `host`. `serveApp` starts the answering. */
export async function listen(port: number, host?: string): Promise<Listening> {
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }).listen(port, host);
  await once(server, "listening");
  return { server, bound: server.address() as AddressInfo };
}

async function loadNext(bound: AddressInfo, { db, packageRoot, dev }: App): Promise<Handler> {
  serveDatabase(db);
  noteBinding(bound);
  // Creates the tag now, so that serving a page never needs a write.
  cookieTag(db);
  // Next and next-auth read these as they load.
  Object.assign(process.env, {
    AUTH_SECRET: secretSetting(db, "signInSecret"),
    NODE_ENV: dev ? "development" : "production",
    NEXT_TELEMETRY_DISABLED: "1",
  });
  const { default: next } = await import("next");
  // When an action redirects, Next fetches the new page from this address.
  const own = { hostname: hostOnThisComputer(bound), port: bound.port };
  const app = next({ ...own, dev, dir: packageRoot, webpack: true });
  await app.prepare();
  if (!dev) logConsoleErrors();
  return app.getRequestHandler();
}

/** Returns once pages can be served. The server then runs until the process is told to stop. */
export async function serveApp({ server, bound }: Listening, app: App): Promise<void> {
  const { db, packageRoot, dev } = app;
  await tidyAtStart(db, packageRoot);
  stopOnSignals(server, db);
  startHeartbeat(db, storeSilences);

  const handler = loadNext(bound, app);
  server.on("request", async (request, response) => {
    receive(request, response, dev);
    const handle = await handler;
    await handle(request, response);
  });
  await Promise.all([handler, startHousekeeping(db)]);
}
