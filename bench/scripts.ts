import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import type { Browser } from "@playwright/test";
import { missionAfter } from "@/e2e/support/aliens";
import { FIRST_SETUP } from "@/lib/mastermind/setup";
import type { QuestionContent } from "@/lib/quiz/quiz";
import type { RoomPlan } from "@/lib/school/room/settings";
import type { Database } from "@/lib/server/database";
import { startPractice } from "@/lib/server/family/practice/practice";
import { startRound } from "@/lib/server/mastermind/mastermind";
import { startSimon } from "@/lib/server/simon/simon";
import { findChromium } from "@/scripts/chromium.mjs";
import { ScratchRoom } from "@/testing/room";
import { SCIENCE_TEST } from "@/testing/science-test";
import { ScratchGame } from "@/testing/together";
import { call } from "./client";
import type { Figure } from "./report";
import { benchAuthor, dealPackShow, newDevice, putInBrowser } from "./scene";
import type { Device, Scene } from "./scene";

const [ENTRANCE_KB, GAME_KB] = [160, 185];
const QUIET_MS = 1000;
const ENTRANCES = ["/", "/join"];
const SET_UPS = ["/show", "/mastermind", "/spacemaths", "/simon", "/practice"];

/** The addresses of games under way, by name. */
async function gamesOn(db: Database, device: Device): Promise<Record<string, string>> {
  const [author, now] = [await benchAuthor(db), Date.now()];
  const pupilPage = (
    plan: Partial<RoomPlan> & { asTest?: true },
    questions?: QuestionContent[],
  ): string => {
    const room = new ScratchRoom(db, author.id, plan, questions, now - 10_000).start();
    room.join("Bench", device.id).begin();
    return `/join/${room.id}`;
  };
  const phonePage = (rounds?: Record<string, QuestionContent[]>): string => {
    const game = new ScratchGame(db, author.id, {}, rounds, {}, now);
    game.room.join("Bench", device.id);
    return `/join/${game.goTo("asking").room.id}`;
  };
  const simon = { mode: "repeat", goal: "endless", timed: false, language: "en" } as const;
  const order = { who: { name: "Bench" }, quizId: "history", helps: [] };
  const practice = startPractice(db, order, { deviceId: device.id, authorId: undefined }, now);
  if (!practice.ok) throw new Error(practice.refusal.code);
  return {
    "a show in play": `/show/${dealPackShow(db, device)}`,
    "a MasterMind board": `/mastermind/${startRound(db, FIRST_SETUP, device.id, now)}`,
    "a SpaceMaths mission": missionAfter(db, device.id, 1, 0),
    "Simon in play": `/simon/${startSimon(db, simon, device.id, now)}`,
    "practice in play": `/practice/${practice.value}`,
    "a pupil's quiz": pupilPage({}),
    // Untimed, since a clock would be paused before its page is opened, and then no type is loaded.
    "a pupil's test of typed questions": pupilPage({ asTest: true, seconds: null }),
    "a pupil's test with every type": pupilPage({ asTest: true, seconds: null }, SCIENCE_TEST),
    "a phone in a game led from the front": phonePage(),
    "a phone in such a game with every type": phonePage({ Science: SCIENCE_TEST }),
    "a pupil's mission": pupilPage({
      task: { kind: "mission", plan: { kind: "mission", level: 1 } },
      seconds: null,
    }),
  };
}

/** What a browser with an empty cache fetches, so a script that is loaded late counts too. */
async function scriptsOn(browser: Browser, url: string, device: Device): Promise<string[]> {
  const context = await browser.newContext();
  await putInBrowser(context, device, url);
  const page = await context.newPage();
  const scripts = new Set<string>();
  page.on("request", (request) => {
    if (request.resourceType() === "script") scripts.add(request.url());
  });
  const response = await page.goto(url);
  if (response?.status() !== 200 || page.url() !== url) throw new Error(`${url} did not open.`);
  // Arriving by an address, a pupil is first asked whether the seat is still theirs.
  if (url.includes("/join/")) await page.getByRole("button", { name: /^Yes/ }).click();
  // /mastermind redirects to a board, and the scripts of both pages count.
  if (url.endsWith("/mastermind")) await page.waitForURL("**/mastermind/*");
  // A game's stream never ends, so the network is never idle.
  for (let known = 0; known < scripts.size;) {
    known = scripts.size;
    await sleep(QUIET_MS);
  }
  await context.close();
  return [...scripts];
}

async function gzippedKb(urls: string[]): Promise<number> {
  const scripts = await Promise.all(urls.map((url) => call(url)));
  return scripts.reduce((bytes, script) => bytes + gzipSync(script).length, 0) / 1000;
}

export async function scriptSizes({ server, db }: Scene): Promise<Figure[]> {
  const device = newDevice();
  const pages = [
    ...[...ENTRANCES, ...SET_UPS].map((path) => [path, path] as const),
    ...Object.entries(await gamesOn(db, device)),
  ];
  const { rootMainFiles } = JSON.parse(readFileSync(".next/build-manifest.json", "utf8"));
  const floor = await gzippedKb(
    rootMainFiles.map((file: string) => `${server.loopback}/_next/${file}`),
  );
  const browser = await chromium.launch({ executablePath: findChromium() });
  const figures: Figure[] = [];
  try {
    for (const [name, path] of pages) {
      const size = await gzippedKb(await scriptsOn(browser, server.loopback + path, device));
      const most = ENTRANCES.includes(path) ? ENTRANCE_KB : GAME_KB;
      figures.push({
        name: `Gzipped script on ${name}`,
        measured: `${size.toFixed(1)} KB`,
        baseline: `an empty Next page ${floor.toFixed(1)} KB`,
        target: { text: `at most ${most} KB`, met: size <= most },
      });
    }
  } finally {
    await browser.close();
  }
  return figures;
}
