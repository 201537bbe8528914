import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { withBareServer } from "./bare";
import { call } from "./client";
import { comparison } from "./report";
import type { Figure } from "./report";
import { teach } from "./rooms";
import type { Scene } from "./scene";

const SETTLING_MS = 3000;
const [ROOMS, ANSWERS_EACH] = [10, 10];

export function residentMb(pid: number | undefined): number {
  const kibibytes = execFileSync("ps", ["-o", "rss=", "-p", String(pid)], { encoding: "utf8" });
  return (Number(kibibytes) * 1024) / 1e6;
}

export function memoryFigures(scene: Scene): Promise<Figure[]> {
  const { server } = scene;
  return withBareServer(async (bare) => {
    const figure = (moment: string, most: number): Figure => {
      const baseline = { name: "the bare server", amount: residentMb(bare.pid) };
      return comparison(`Resident memory ${moment}`, residentMb(server.pid), baseline, most, "MB");
    };
    await Promise.all([
      call(`${server.loopback}/api/health`),
      call(server.loopback),
      call(bare.url),
    ]);
    await sleep(SETTLING_MS);
    const idle = figure("when idle", 2.5);

    const { acknowledged } = await teach(scene, ROOMS, ANSWERS_EACH);
    for (let answer = 0; answer < acknowledged; answer++) await call(bare.url, "", { answer });
    return [idle, figure("after 300 pupils", 5)];
  });
}
