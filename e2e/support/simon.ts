import type { Page } from "@playwright/test";
import { expect, expectAccessible, expectNoSidewaysScroll } from "./test";

/** Longer than a flash, and well inside the time for a press. */
const STEP_MS = 600;
const HOUR_MS = 3_600_000;

export const caption = (page: Page) => page.locator("p[role=status]");
export const pad = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const litPads = (page: Page) => page.locator("button[data-lit=true]");

/** From here on the page's time passes only when the test says, so a slow machine misses no press. */
export async function stopClock(page: Page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + HOUR_MS);
}

/** Only for a screen that waits for the player, since the check needs the clock to run. */
export async function expectUsable(page: Page) {
  await page.clock.resume();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await stopClock(page);
}

export async function runUntil(page: Page, wanted: RegExp) {
  const shown = async () => (await caption(page).allTextContents()).join().trim();
  const step = async () => {
    if (!wanted.test(await shown())) await page.clock.fastForward(STEP_MS);
    return shown();
  };
  await expect.poll(step, { intervals: [0], timeout: 20_000 }).toMatch(wanted);
  return shown();
}

/** The names of the pads that light up before it is the player's turn. */
export async function watchSequence(page: Page) {
  const flashes = await page.evaluateHandle(() => {
    const names: string[] = [];
    const pads = new Set<Element>();
    new MutationObserver(() => {
      const isWatching = document.querySelector("p[role=status]")?.textContent?.includes("Watch");
      const lit = isWatching ? [...document.querySelectorAll("button[data-lit=true]")] : [];
      names.push(...lit.filter((one) => !pads.has(one)).map((one) => one.textContent));
      pads.clear();
      lit.forEach((one) => pads.add(one));
    }).observe(document.body, { subtree: true, attributes: true });
    return names;
  });
  await runUntil(page, /Your turn/);
  return flashes.jsonValue();
}
