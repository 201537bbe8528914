import { networkInterfaces } from "node:os";
import { firstAccountToken } from "@/lib/server/account/accounts";
import { publicUrl } from "@/lib/server/http/network";
import { listen, serveApp } from "@/lib/server/http/server";
import type { Invocation } from "./command";
import { claimDataFolder, dataFolder, explain, openDataFolder } from "./data-folder";
import { explainListenError, parsePort } from "./port";
import { welcome } from "./welcome";

export async function serve(invocation: Invocation): Promise<void> {
  const { options, packageRoot } = invocation;
  const port = parsePort(options.port ?? process.env.PORT);
  const host = options.host || process.env.HOST || undefined;
  const listening = await listen(port, host).catch((error: unknown) => {
    throw explainListenError(error, port, host);
  });
  try {
    claimDataFolder(invocation, "stop it first, or choose another folder with --data DIR");
    const db = openDataFolder(invocation, true);
    await serveApp(listening, { db, packageRoot, dev: options.dev ?? false });
    console.log(
      welcome({
        bound: listening.bound,
        interfaces: networkInterfaces(),
        publicUrl: publicUrl(),
        dataFolder: dataFolder(invocation),
        firstAccountToken: firstAccountToken(db),
      }),
    );
  } catch (error) {
    listening.server.close().closeAllConnections();
    throw explain(error, dataFolder(invocation));
  }
}
