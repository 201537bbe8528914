import { residentMb } from "@/bench/memory";
import { comparison } from "@/bench/report";
import type { Figure } from "@/bench/report";
import { Server } from "@/e2e/support/server";
import { NESTED_UPLOAD, WORST_REQUESTS } from "./requests";
import type { Measure } from "./requests";
import { fillToTheLimits } from "./school";
import { Sender } from "./sender";
import { WaitingPlayer } from "./waiting-player";

export async function holdFigures(): Promise<Figure[]> {
  const server = new Server();
  let player: WaitingPlayer | undefined;
  try {
    const school = await fillToTheLimits(server.dataFolder);
    const origin = (await server.start()).loopback;
    const waiting = (player = new WaitingPlayer(origin, school.player));
    await waiting.settle();

    const figures: Figure[] = [];
    const measure: Measure = async (name, requests) => {
      const before = { name: "before it", amount: residentMb(server.pid) };
      figures.push(waiting.figure(name, await waiting.longestWait(requests)));
      if (name === NESTED_UPLOAD)
        figures.push(comparison("Memory after it", residentMb(server.pid), before, 2, "MB"));
    };
    const stage = { ...school, origin, measure, author: new Sender(origin, school.authorCookie) };
    for (const makeRequests of WORST_REQUESTS) await makeRequests(stage);
    return figures;
  } finally {
    await player?.leave();
    await server.remove();
  }
}
