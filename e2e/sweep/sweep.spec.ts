import { readdirSync } from "node:fs";
import { basename, dirname, sep } from "node:path";
import { LOCALES } from "@/lib/i18n/locales";
import type { Locale } from "@/lib/i18n/locales";
import { sidewaysScrollOf, violationsOn } from "../support/accessible";
import { asOldBrowser } from "../support/old-browser";
import { expect, test } from "../support/test";
import { markedSchool } from "./scene";
import { MADE_OF_MARKUP, marked } from "./stop";
import type { Stop } from "./stop";
import { stopsBeforeAnyAccount, TOURS } from "./stops";
import { Visitor } from "./visit";

/** The last is a laptop at 200% zoom. */
const SIZES = [
  { width: 1366, height: 768 },
  { width: 360, height: 640 },
  { width: 683, height: 384 },
];

/** Languages and sizes take turns from stop to stop. With SWEEP=all, each stop gets every one. */
const IS_WHOLE = process.env.SWEEP === "all";
const PASSES = IS_WHOLE ? LOCALES : [undefined];

function inTurn<Item>(items: readonly Item[], turn: number): Item {
  return items[turn % items.length]!;
}

function pathnameOf(address: string): string {
  return new URL(address, "http://quiz.test").pathname;
}

async function inspect(visitor: Visitor, stop: Stop, locale: Locale, turn: number) {
  const { page } = visitor;
  await page.setViewportSize(inTurn(SIZES, turn));
  await visitor.goTo(stop, locale);
  for (const plain of stop.shows ?? []) {
    await expect(page.locator("body")).toContainText(marked(plain));
  }
  const found = {
    pathname: pathnameOf(page.url()),
    madeOfMarkup: await page.locator(MADE_OF_MARKUP).count(),
    violations: [] as string[],
    sidewaysScroll: [] as number[],
  };
  for (const later of SIZES.keys()) {
    if (later > 0) await page.setViewportSize(inTurn(SIZES, turn + later));
    if (later === 0 || IS_WHOLE) found.violations.push(...(await violationsOn(page)));
    found.sidewaysScroll.push(await sidewaysScrollOf(page));
  }
  expect.soft({ ...found, errors: visitor.takeErrors() }).toEqual({
    pathname: pathnameOf(stop.path),
    madeOfMarkup: 0,
    violations: [],
    sidewaysScroll: SIZES.map(() => 0),
    errors: [],
  });
}

async function tour(visitor: Visitor, stops: Stop[], only: Locale | undefined) {
  await asOldBrowser(visitor.page);
  for (const [turn, stop] of stops.entries()) {
    const locale = only ?? inTurn(LOCALES, turn);
    await test.step(`${stop.path} in ${locale}`, () => inspect(visitor, stop, locale, turn));
  }
}

for (const only of PASSES) {
  const pass = only ? `, in ${only}` : "";

  test(`a new installation's pages are accessible${pass}`, async ({ page, server }) => {
    const stops = stopsBeforeAnyAccount(server.firstAccountPath!);
    await tour(new Visitor(page, server.address), stops, only);
  });

  for (const [pages, stopsIn] of Object.entries(TOURS)) {
    test(`${pages} are accessible, and show markup as text${pass}`, async ({
      page,
      server,
      db,
      addAuthor,
    }) => {
      test.slow();
      const school = await markedSchool(db, addAuthor);
      await tour(new Visitor(page, server.address, school.ownerCookies), stopsIn(school), only);
    });
  }
}

test("the sweep stops at every page", async ({ server, db, addAuthor }) => {
  const school = await markedSchool(db, addAuthor);
  const stops = Object.values(TOURS).flatMap((stopsIn) => stopsIn(school));
  const routes = readdirSync("app", { recursive: true, encoding: "utf8" })
    .filter((file) => basename(file) === "page.tsx")
    .map((file) => `/${dirname(file).replaceAll(sep, "/").replace(/^\.$/, "")}`)
    // A fixed name wins over a parameter, as it does in Next.
    .sort((one, other) => one.split("[").length - other.split("[").length);
  const visited = [...stopsBeforeAnyAccount(server.firstAccountPath!), ...stops].map(({ path }) =>
    routes.find((route) =>
      RegExp(`^${route.replace(/\[\w+\]/g, "[^/]+")}$`).test(pathnameOf(path)),
    ),
  );
  expect(routes.filter((route) => !visited.includes(route))).toEqual([]);
});
