import { createServer } from "node:http";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { firstAccountToken } from "@/lib/server/account/accounts";
import { serveDatabase } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { cookieTag } from "@/lib/server/http/cookie-names";
import { addressOnThisComputer, noteBinding, publicUrl } from "@/lib/server/http/network";
import { logConsoleErrors } from "@/lib/server/log";
import { startHeartbeat } from "@/lib/server/play/heartbeat";
import { loadPacks, readPacks } from "@/lib/server/quiz/packs";
import { clearUnusedPictures } from "@/lib/server/quiz/pictures";
import { storeSilences } from "@/lib/server/school/pupil/presence";
import { secretSetting } from "@/lib/server/settings";
import { clearOldImports } from "@/lib/server/authoring/import/imports";
import { clearAllStages } from "@/lib/server/authoring/import/staging";
import type { Invocation } from "./command";
import { claimDataFolder, dataFolder, explain, openDataFolder } from "./data-folder";
import { receive } from "@/lib/server/http/front-door";
import { startHousekeeping } from "@/lib/server/upkeep/housekeeping";
import { listen, parsePort } from "./listen";
import { stopOnSignals } from "./stopping";
import { welcome } from "./welcome";

type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** Node's five seconds would close a pupil's connection between answers, or under one. */
const KEEP_ALIVE_MS = 65_000;
/** Left alone, V8 lets garbage grow to four times what is in use. See docs/speed.md. */
const SMALL_HEAP = "--heap-growing-percent=50";

async function prepareApp(
  db: Database,
  { packageRoot, options }: Invocation,
  bound: AddressInfo,
): Promise<Handler> {
  const dev = options.dev ?? false;
  serveDatabase(db);
  noteBinding(bound);
  // Stored now, so that no page has to write in order to be read.
  cookieTag(db);
  // Next and next-auth read these as they load.
  Object.assign(process.env, {
    AUTH_SECRET: secretSetting(db, "signInSecret"),
    NODE_ENV: dev ? "development" : "production",
    NEXT_TELEMETRY_DISABLED: "1",
    // Next fetches the page that an action redirects to from here. `next start` sets it too.
    __NEXT_PRIVATE_ORIGIN: addressOnThisComputer(bound),
  });
  const { default: next } = await import("next");
  const app = next({ dev, dir: packageRoot, port: bound.port, webpack: true });
  await app.prepare();
  if (!dev) logConsoleErrors();
  return app.getRequestHandler();
}

export async function serve(invocation: Invocation): Promise<void> {
  const { options, packageRoot } = invocation;
  if (!options.dev) setFlagsFromString(SMALL_HEAP);
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS });
  const port = parsePort(options.port ?? process.env.PORT);
  const bound = await listen(server, port, options.host || process.env.HOST || undefined);
  try {
    claimDataFolder(invocation, "stop it first, or choose another folder with --data DIR");
    const db = openDataFolder(invocation, true);
    loadPacks(db, readPacks(join(packageRoot, "packs")), Date.now());
    clearUnusedPictures(db, Date.now());
    clearOldImports(db, Date.now());
    await clearAllStages(db);
    stopOnSignals(server, db);
    startHeartbeat(db, storeSilences);

    const handler = prepareApp(db, invocation, bound);
    server.on("request", async (request, response) => {
      receive(request, response, options.dev ?? false);
      const handle = await handler;
      await handle(request, response);
    });
    await Promise.all([handler, startHousekeeping(db)]);
    console.log(
      welcome({
        bound,
        interfaces: networkInterfaces(),
        publicUrl: publicUrl(),
        dataFolder: dataFolder(invocation),
        firstAccountToken: firstAccountToken(db),
      }),
    );
  } catch (error) {
    server.close();
    server.closeAllConnections();
    throw explain(error, dataFolder(invocation));
  }
}
