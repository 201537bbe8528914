import { expect, test } from "@playwright/test";
import sharp from "sharp";
import { expectSaved, field } from "../support/editor";
import { InstalledCopy } from "./installed-copy";

const PASSWORD = "a long enough password";
const copy = new InstalledCopy(process.env.QUIZMASTER_INSTALLED);

test.afterEach(() => copy.stop());

test("the package carries the licences of what it bundles", () => {
  const notices = copy.read(".next/static/licences.txt");
  const named = [...notices.matchAll(/^== (.+) ==$/gm)].flatMap(([, names]) => names.split(", "));
  const ofTheServer = ["next-auth", "jose", "drizzle-orm", "zod", "uqr"];
  const ofThePages = ["next", "react-dom", "use-intl", "@fontsource-variable/bricolage-grotesque"];
  const insideNext = ["react-server-dom-webpack", "@edge-runtime/cookies", "webpack"];
  expect(named).toEqual(expect.arrayContaining([...ofTheServer, ...ofThePages, ...insideNext]));
  for (const terms of [/Permission is hereby granted/, /Apache License\s+Version 2/, /OPEN FONT/]) {
    expect(notices).toMatch(terms);
  }
  // Next copies these in without their notices, for browsers too old to run the pages.
  expect(copy.listing().filter((path) => path.includes("polyfills-"))).toEqual([]);
});

test("an installed copy serves the whole app, and writes nothing inside itself", async ({
  page,
}) => {
  const before = copy.listing();
  const link = await copy.start();
  link.hostname = "quiz.test";
  const visit = (path: string) => page.goto(new URL(path, link).href, { waitUntil: "networkidle" });
  const press = (name: string | RegExp) => page.getByRole("button", { name }).click();
  const fill = (label: string, text: string) => page.getByLabel(label, { exact: true }).fill(text);
  const fetched = (path: string, init?: RequestInit) =>
    page.evaluate(
      async ([url, options]) => {
        const response = await fetch(url, options);
        return { status: response.status, text: await response.text() };
      },
      [path, init] as const,
    );
  const missing: string[] = [];
  page.on("response", (reply) => reply.status() >= 400 && missing.push(reply.url()));

  await test.step("makes an account and signs in", async () => {
    await visit(link.href);
    await fill("Name", "teacher");
    await fill("Password", PASSWORD);
    await fill("Password again", PASSWORD);
    await page.keyboard.press("Enter");
    await page.waitForURL("**/quizmaster");
    await page.context().clearCookies();
    await visit("/quizmaster/sign-in");
    await fill("Name", "teacher");
    await fill("Password", PASSWORD);
    await page.keyboard.press("Enter");
    await page.waitForURL("**/quizmaster");
    const fonts = () => [...document.fonts].filter(({ status }) => status === "loaded").length;
    await expect.poll(() => page.evaluate(fonts)).toBeGreaterThan(0);
  });

  await test.step("saves a question with a picture", async () => {
    await page.locator("input[name=quizName]").fill("Painted walls");
    await page.keyboard.press("Enter");
    await field(page, "Question").fill("Which colour is this?");
    const create = { width: 20, height: 10, channels: 3, background: "teal" } as const;
    const buffer = await sharp({ create }).png().toBuffer();
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "wall.png", mimeType: "image/png", buffer });
    await expect(field(page, "What the picture shows")).toBeVisible();
    await field(page, "Answer").fill("turquoise");
    await field(page, "What the picture shows").fill("A wall");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("button", { name: "Edit question 1:" })).toBeVisible();
    await expectSaved(page);
  });

  await test.step("plays it, with a slip that takes the dictionary to judge", async () => {
    await visit("/practice");
    await expect(page.getByRole("button", { name: /^Geography/ })).toBeVisible();
    await press(/^Painted walls/);
    await expect(page.getByRole("img", { name: "A wall" })).toHaveJSProperty("naturalWidth", 20);
    await page.getByRole("textbox", { name: "Your answer" }).fill("turquiose");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("heading", { name: "Very close" })).toBeVisible();
  });

  await test.step("imports, exports and solves, each in its worker", async () => {
    await visit("/quizmaster/import");
    await fill(
      "Or paste your questions",
      "Question\tAnswer\nWhich river runs through Cairo?\tThe Nile",
    );
    await press("Import 1 question");
    await page.waitForURL("**/quizmaster/quiz/*");
    const { text } = await fetched("/api/library/download?as=json");
    expect(text).toContain("The Nile");
    expect(text).toContain("turquoise");
    const body = JSON.stringify({ setup: { colours: 6, duplicates: true }, rows: [] });
    const guess = await fetched("/api/mastermind/guess", { method: "POST", body });
    expect(JSON.parse(guess.text)).toHaveLength(4);
  });

  expect((await fetched("/favicon.ico")).status).toBe(200);
  expect((await fetched("/icon.svg")).text).toContain("<svg");
  expect(missing).toEqual([]);
  // Next's own scaler would keep what it made in the package.
  expect((await fetched("/_next/image?url=/icon.svg&w=64&q=75")).status).toBe(404);
  await copy.stop();
  expect(copy.listing()).toEqual(before);
});
