import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import type { Page } from "@playwright/test";
import type axeCore from "axe-core";

declare const axe: typeof axeCore;

const AXE_SOURCE = readFileSync("node_modules/axe-core/axe.min.js", "utf8");

/** Each rule that the page breaks, with the elements that break it. */
export async function violationsOn(page: Page): Promise<string[]> {
  // Next replaces the title a moment after the page, so it is awaited here and not left to axe.
  await expect(page).toHaveTitle(/\S/);
  if (await page.evaluate(() => typeof axe === "undefined")) await page.evaluate(AXE_SOURCE);
  return page.evaluate(async () => {
    // Colours are only worth measuring once they have finished fading in.
    document
      .getAnimations()
      .filter((animation) => Number.isFinite(animation.effect?.getComputedTiming().endTime))
      .forEach((animation) => animation.finish());
    const { violations } = await axe.run({
      // The size of targets is beyond the default rules, but WCAG 2.2 asks for it.
      rules: { "target-size": { enabled: true }, "document-title": { enabled: false } },
      resultTypes: ["violations"],
      selectors: false,
      preload: false,
    });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  });
}

export async function expectAccessible(page: Page) {
  expect(await violationsOn(page)).toEqual([]);
}

export function sidewaysScrollOf(page: Page): Promise<number> {
  return page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
}

export async function expectNoSidewaysScroll(page: Page) {
  expect(await sidewaysScrollOf(page)).toBe(0);
}
