import { gzipSync } from "node:zlib";
import { FIRST_SETUP } from "@/lib/mastermind/setup";
import { startRound } from "@/lib/server/games/mastermind";
import { call } from "./client";
import type { Figure } from "./report";
import { COOKIE, dealPackShow, DEVICE_ID } from "./scene";
import type { Scene } from "./scene";

const [ENTRANCE_KB, GAME_KB] = [160, 185];
const ENTRANCES = ["/", "/join"];

/** Every script that a page names, in tags or in its payload, less those for outdated browsers. */
async function gzippedKb(origin: string, path: string): Promise<number> {
  const html = (await call(origin + path, COOKIE)).replace(/<script[^>]*noModule[^>]*>/gi, "");
  const files = new Set(html.match(/static\/chunks\/[^"\\]+\.js/g));
  const scripts = await Promise.all([...files].map((file) => call(`${origin}/_next/${file}`)));
  return scripts.reduce((bytes, script) => bytes + gzipSync(script).length, 0) / 1000;
}

export async function scriptSizes({ server, db }: Scene): Promise<Figure[]> {
  const home = await gzippedKb(server.loopback, "/");
  const pages = {
    "/": "/",
    "/join": "/join",
    "/show": "/show",
    "a show in play": `/show/${dealPackShow(db)}`,
    "a MasterMind board": `/mastermind/${startRound(db, FIRST_SETUP, DEVICE_ID, Date.now())}`,
  };
  return Promise.all(
    Object.entries(pages).map(async ([name, path]) => {
      const size = await gzippedKb(server.loopback, path);
      const most = ENTRANCES.includes(path) ? ENTRANCE_KB : GAME_KB;
      return {
        name: `Gzipped script on ${name}`,
        measured: `${size.toFixed(1)} KB`,
        baseline: `the home page ${home.toFixed(1)} KB`,
        target: { text: `at most ${most} KB`, met: size <= most },
      };
    }),
  );
}
