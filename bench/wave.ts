import { chromium } from "@playwright/test";
import type { Page } from "@playwright/test";
import { missionAfter } from "@/e2e/support/aliens";
import { RIGHT_PER_WAVE } from "@/lib/spacemaths/results";
import { findChromium } from "@/scripts/chromium.mjs";
import { median } from "./report";
import type { Figure } from "./report";
import { newDevice, putInBrowser } from "./scene";
import type { Scene } from "./scene";

const SLOWDOWN = 4;
/** One frame at 60 Hz, and a millisecond for the rounding of the browser's clock. */
const FRAME_MS = 1000 / 60 + 1;
const TARGET_SHARE = 0.95;
const IDLE_FRAMES = 300;
const SCREENS = {
  phone: { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 },
  laptop: { viewport: { width: 1366, height: 768 } },
};

/** The times between frames, until there are `most` or a wave's end moves the focus. */
function frameTimes(page: Page, most: number): Promise<number[]> {
  return page.evaluate(async (count) => {
    const focused = document.activeElement;
    const times: number[] = [];
    let last = await new Promise(requestAnimationFrame);
    while (times.length < count && document.activeElement === focused) {
      const now = await new Promise(requestAnimationFrame);
      times.push(now - last);
      last = now;
    }
    return times;
  }, most);
}

function shareOnTime(times: number[]): number {
  return times.filter((ms) => ms <= FRAME_MS).length / times.length;
}

function describe(times: number[]): string {
  const share = (100 * shareOnTime(times)).toFixed(1);
  return `${share}% of ${times.length} within one frame, median ${median(times).toFixed(1)} ms`;
}

/** Plays the busiest level from start to end, firing all the while. */
async function playWave(page: Page, address: string): Promise<number[]> {
  await page.goto(address);
  await page.locator("[role=application]:focus").waitFor();
  await page.keyboard.down("Space");
  return frameTimes(page, Infinity);
}

export async function waveFrames({ server, db }: Scene): Promise<Figure[]> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const device = newDevice();
  const figures: Figure[] = [];
  try {
    for (const [screen, options] of Object.entries(SCREENS)) {
      const context = await browser.newContext({ ...options, baseURL: server.loopback });
      await putInBrowser(context, device, server.loopback);
      const page = await context.newPage();
      const devTools = await context.newCDPSession(page);
      await devTools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
      await page.goto("/api/health");
      const idle = await frameTimes(page, IDLE_FRAMES);
      const wave = await playWave(page, missionAfter(db, device.id, 5, RIGHT_PER_WAVE));
      await context.close();
      figures.push({
        name: `A wave's frames at ${screen} size, CPU slowed ${SLOWDOWN} times`,
        measured: describe(wave),
        baseline: `an idle page ${describe(idle)}`,
        target: { text: `${100 * TARGET_SHARE}% at 60 Hz`, met: shareOnTime(wave) >= TARGET_SHARE },
      });
    }
  } finally {
    await browser.close();
  }
  return figures;
}
