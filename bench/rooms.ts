import { setTimeout as sleep } from "node:timers/promises";
import { Classroom } from "./classroom";
import { call } from "./client";
import { comparison, median, millisecondsFor, percentile } from "./report";
import type { Figure } from "./report";
import { benchAuthor } from "./scene";
import type { Scene } from "./scene";

const CLASS_SIZE = 30;
const EVERY_MS = 4000;

interface Lesson {
  answers: number[];
  checks: number[];
  acknowledged: number;
  mismatches: number;
  updatesHeard: number;
}

/** Times `work` once at a random moment in each period. The first period is left out. */
async function timed(
  periods: number,
  everyMs: number,
  work: () => Promise<unknown>,
): Promise<number[]> {
  const [start, times] = [performance.now(), [] as number[]];
  for (let period = 0; period < periods; period++) {
    await sleep(Math.max(0, start + (period + Math.random()) * everyMs - performance.now()));
    times.push(await millisecondsFor(work));
  }
  return times.slice(1);
}

/** Every pupil answers every four seconds, with all streams open and health checks in between. */
export async function teach(
  scene: Scene,
  roomCount: number,
  turns: number,
  everyMs = EVERY_MS,
): Promise<Lesson> {
  const author = await benchAuthor(scene.db);
  const rooms = Array.from({ length: roomCount }, () => new Classroom(scene, author, CLASS_SIZE));
  for (const room of rooms) await room.watch();
  await Promise.all(rooms.map((room) => room.start()));
  const pupils = rooms.flatMap((room) => room.pupils);
  const health = (): Promise<string> => call(`${scene.server.loopback}/api/health`);
  const [checks, ...answers] = await Promise.all([
    timed(turns * 10, everyMs / 10, health),
    ...pupils.map((pupil) => timed(turns, everyMs, () => pupil.answer())),
  ]);
  const sum = (count: (room: Classroom) => number): number =>
    rooms.reduce((total, room) => total + count(room), 0);
  const mismatches = sum((room) => room.countMismatches());
  for (const room of rooms) await room.end();
  const acknowledged = pupils.flatMap((pupil) => pupil.acknowledged).length;
  return {
    answers: answers.flat(),
    checks,
    acknowledged,
    mismatches,
    updatesHeard: sum((room) => room.updatesHeard),
  };
}

export async function roomFigures(scene: Scene): Promise<Figure[]> {
  // A server's first thousand requests run before its code is compiled.
  await teach(scene, 1, 40, 250);
  const [one, ten] = [await teach(scene, 1, 15), await teach(scene, 10, 15)];
  const health = { name: "/api/health", amount: median(one.checks) };
  const tailOfOne = { name: "with 30 pupils", amount: percentile(one.answers, 95) };
  const mismatches = one.mismatches + ten.mismatches;
  return [
    comparison("An answer's median round trip in a room of 30", median(one.answers), health, 2),
    comparison(
      "Its 95th percentile with 300 pupils in ten rooms",
      percentile(ten.answers, 95),
      tailOfOne,
      3,
    ),
    {
      name: "Pupils whose stored answers differ from those acknowledged",
      measured: String(mismatches),
      baseline: `${one.acknowledged + ten.acknowledged} answers, ${one.updatesHeard + ten.updatesHeard} live updates`,
      target: { text: "none", met: mismatches === 0 },
    },
  ];
}
