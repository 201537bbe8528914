import { cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { benchAuthor } from "@/bench/scene";
import { Server } from "@/e2e/support/server";
import { randomBelow, seededRandom } from "@/lib/common/random";
import { LIMITS } from "@/lib/quiz/limits";
import { DATABASE_FILE, openDatabase } from "@/lib/server/database";
import { EditingAuthor } from "./author";
import { ledGame } from "./led-game";
import { Line } from "./line";
import { contenders, pupils } from "./players";
import { sitters } from "./sitters";
import type { Worker } from "./worker";

const [PUPILS, SITTERS, CONTENDERS, PHONES] = [16, 8, 6, 6];
/** The time between kills is counted in replies, so the load is the same on any computer. */
const LIFE = { fewestReplies: 40, mostReplies: 140, mostExtraMs: 10 };
/** Players are paced, or they would starve the author, whose sign-in check is slow. */
const PACE = { answersAnEdit: 20, waitMs: 2 };

export interface CrashReport {
  answers: number;
  /** Those of the answers that gave or changed one in a test. */
  saves: number;
  /** Those that phones gave in a game led from the front. */
  led: number;
  edits: number;
  killsInFlight: number;
  requestsCut: number;
  /** Resent answers and edits that were on disk already, and must not count again. */
  resentThoughStored: number;
  faults: string[];
}

/** Reads a copy, so that recovering the real file is left to the server. */
function inCopyOf(dataFolder: string, read: (client: Sqlite.Database) => void): void {
  const folder = mkdtempSync(join(tmpdir(), "quizmaster-"));
  for (const name of readdirSync(dataFolder)) {
    if (name.startsWith(DATABASE_FILE)) cpSync(join(dataFolder, name), join(folder, name));
  }
  const client = new Sqlite(join(folder, DATABASE_FILE));
  try {
    read(client);
  } finally {
    client.close();
    rmSync(folder, { recursive: true });
  }
}

function damageIn(client: Sqlite.Database): string[] {
  const integrity = client.pragma("integrity_check", { simple: true });
  const orphans = client.prepare("pragma foreign_key_check").all().length;
  return [
    ...(integrity === "ok" ? [] : [`integrity_check: ${integrity}`]),
    ...(orphans === 0 ? [] : [`foreign_key_check: ${orphans} rows`]),
  ];
}

/** Makes the workers, author first. It closes the database, which must not outlive a kill. */
async function hire(server: Server, kills: number, seed: number): Promise<Worker[]> {
  const db = openDatabase(server.dataFolder, process.cwd());
  const author = await benchAuthor(db);
  const fairShare = (kills * LIFE.mostReplies) / (PUPILS + SITTERS + CONTENDERS);
  const papers = Math.ceil((2 * fairShare) / LIMITS.questions) + 1;
  const workers = [
    new EditingAuthor(db, author, seededRandom(seed)),
    ...pupils(db, author.id, PUPILS, papers),
    ...contenders(db, CONTENDERS, papers),
    ...ledGame(db, author, PHONES, fairShare),
    ...sitters(db, author.id, SITTERS),
  ];
  db.$client.close();
  return workers;
}

function countWork(workers: Worker[]): { answers: number; edits: number } {
  const [edits = 0, ...answers] = workers.map(({ acknowledged }) => acknowledged);
  return { edits, answers: answers.reduce((sum, count) => sum + count) };
}

async function killUnderLoad(server: Server, kills: number, seed: number): Promise<CrashReport> {
  const [workers, line, random] = [
    await hire(server, kills, seed),
    new Line(server),
    seededRandom(seed),
  ];
  const report = {
    killsInFlight: 0,
    requestsCut: 0,
    resentThoughStored: 0,
    faults: [] as string[],
  };
  const audit = (moment: string, mayBeAhead: boolean): void =>
    inCopyOf(server.dataFolder, (client) => {
      const findings = workers.map((worker) => worker.audit(client));
      const ahead = mayBeAhead ? findings.filter((finding) => finding === "ahead").length : 0;
      const wrong = findings.filter((finding) => finding !== "exact").length - ahead;
      const faults = damageIn(client);
      if (wrong > 0) faults.push(`the work of ${wrong} people is not as acknowledged`);
      report.resentThoughStored += ahead;
      report.faults.push(...faults.map((fault) => `${moment}, ${fault}`));
    });

  let isOver = false;
  const working = Promise.all(
    workers.map(async (worker, place) => {
      while (!isOver) {
        const { answers, edits } = countWork(workers);
        const mustWait = place > 0 && answers > PACE.answersAnEdit * (edits + 1);
        await (mustWait ? sleep(PACE.waitMs) : worker.sendNext(line));
      }
    }),
  );
  // A refusal may come while nothing awaits it. The next wait throws it.
  working.catch(() => (isOver = true));
  try {
    for (let kill = 1; kill <= kills && report.faults.length === 0; kill++) {
      const { fewestReplies, mostReplies, mostExtraMs } = LIFE;
      const replies = fewestReplies + randomBelow(mostReplies - fewestReplies, random);
      await Promise.race([line.after(replies), working]);
      await sleep(randomBelow(mostExtraMs, random));
      await line.crash((requestsCut) => {
        report.killsInFlight += Number(requestsCut > 0);
        report.requestsCut += requestsCut;
        audit(`After kill ${kill}`, true);
      });
    }
  } finally {
    isOver = true;
  }
  await working;
  await server.stop();
  audit("At the end", false);
  const workOf = (some: Worker[]): number => some.reduce((sum, one) => sum + one.acknowledged, 0);
  const saves = workOf(workers.slice(-SITTERS));
  const led = workOf(workers.slice(-SITTERS - PHONES, -SITTERS));
  return { ...report, ...countWork(workers), saves, led };
}

/** Thirty-six players, a host and an author work while the server is killed. Stops at a fault. */
export async function crashTest(kills: number, seed: number): Promise<CrashReport> {
  const server = await new Server().start();
  try {
    return await killUnderLoad(server, kills, seed);
  } finally {
    await server.remove();
  }
}
