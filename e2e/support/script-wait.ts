import type { Page, Response } from "@playwright/test";

/** Next adds this to the page once its script has taken the markup over. */
const TAKEN_OVER = "next-route-announcer";

/**
 * Makes `goto` and `reload` wait for the page's script, which a test would otherwise race as no
 * person can. A test of the moments before then passes a `waitUntil` of its own.
 */
export function waitingForScript(page: Page): Page {
  const settle = async (response: Response | null, waitUntil?: string) => {
    if (!waitUntil && response?.headers()["content-type"]?.includes("text/html")) {
      await page.locator(TAKEN_OVER).waitFor({ state: "attached" });
    }
    return response;
  };
  const goto = page.goto.bind(page);
  const reload = page.reload.bind(page);
  page.goto = async (url, options) => settle(await goto(url, options), options?.waitUntil);
  page.reload = async (options) => settle(await reload(options), options?.waitUntil);
  return page;
}
