import { expect } from "@playwright/test";
import type { Page } from "@playwright/test";
import { LOCALE_COOKIE } from "@/lib/i18n/locales";
import type { Locale } from "@/lib/i18n/locales";
import { translatorFor } from "@/lib/i18n/translator";
import type { Stop } from "./stop";

export interface Cookie {
  name: string;
  value: string;
}

export function deviceCookie({ cookie }: { cookie: string }): Cookie {
  return { name: "quizmaster.device", value: cookie };
}

/** Takes one page from stop to stop, as whoever each is for. */
export class Visitor {
  private readonly errors: string[] = [];

  constructor(
    readonly page: Page,
    private readonly address: string,
    private readonly ownerCookies: Cookie[] = [],
  ) {
    // React reports a failed hydration as an error of the page.
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(`${address}/`)) this.errors.push(`${url} is fetched from elsewhere.`);
    });
    page.on("console", (message) => {
      if (/Content.Security.Policy/i.test(message.text())) this.errors.push(message.text());
    });
  }

  async goTo({ path, as, cookies: stored = [], act, settles }: Stop, locale: Locale) {
    const { page } = this;
    const own = as === "stranger" ? [] : as ? [deviceCookie(as)] : this.ownerCookies;
    const cookies = [...own, ...stored, { name: LOCALE_COOKIE, value: locale }];
    await page.context().clearCookies();
    await page.context().addCookies(cookies.map((cookie) => ({ ...cookie, url: this.address })));
    await page.goto(path);
    await act?.(page, translatorFor(locale));
    if (settles) await expect(page.locator("[aria-disabled=true]")).toHaveCount(0);
  }

  /** Those since it was last asked. */
  takeErrors(): string[] {
    return this.errors.splice(0);
  }
}
