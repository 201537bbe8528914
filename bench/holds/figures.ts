import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { residentMb } from "@/bench/memory";
import { comparison } from "@/bench/report";
import type { Figure } from "@/bench/report";
import { Server } from "@/e2e/support/server";
import { NESTED_UPLOAD, WORST_REQUESTS } from "./requests";
import type { Measure } from "./requests";
import { fillToTheLimits } from "./school";
import { Sender } from "./sender";

const MOST_MS = 100;
const QUIET_MS = 3000;
/** Live pages are told a moment after the reply. */
const AFTERMATH_MS = 300;

async function longestWait(player: Worker, requests: () => Promise<unknown>): Promise<number> {
  const sinceLast = async (): Promise<number> => {
    player.postMessage(null);
    return (await once(player, "message"))[0];
  };
  await sinceLast();
  await requests();
  await sleep(AFTERMATH_MS);
  return sinceLast();
}

export async function holdFigures(): Promise<Figure[]> {
  const server = new Server();
  let player: Worker | undefined;
  try {
    const school = await fillToTheLimits(server.dataFolder);
    const origin = (await server.start()).loopback;
    const workerData = { url: origin + school.player.path, cookie: school.player.cookie };
    const waiting = (player = new Worker(new URL("player.js", import.meta.url), { workerData }));
    await longestWait(waiting, () => sleep(QUIET_MS));
    const quiet = await longestWait(waiting, () => sleep(QUIET_MS));

    const figures: Figure[] = [];
    const measure: Measure = async (name, requests) => {
      const before = { name: "before it", amount: residentMb(server.pid) };
      const wait = await longestWait(waiting, requests);
      figures.push({
        name,
        measured: `${wait.toFixed(0)} ms`,
        baseline: `the longest quiet wait ${quiet.toFixed(0)} ms`,
        target: { text: `at most ${MOST_MS} ms`, met: wait <= MOST_MS },
      });
      if (name === NESTED_UPLOAD)
        figures.push(comparison("Memory after it", residentMb(server.pid), before, 2, "MB"));
    };
    const stage = { ...school, origin, measure, author: new Sender(origin, school.authorCookie) };
    for (const makeRequests of WORST_REQUESTS) await makeRequests(stage);
    return figures;
  } finally {
    await player?.terminate();
    await server.remove();
  }
}
