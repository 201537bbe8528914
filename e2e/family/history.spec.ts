import type { Page } from "@playwright/test";
import { hashOf } from "@/lib/server/ids";
import { ScratchEvenings } from "@/testing/history";
import { expect, expectNoSidewaysScroll, test } from "../support/test";

const DAY = 24 * 60 * 60 * 1000;
const LONG_NAME = "Александра Константиновна Рождественская";

test("a show in which nobody scored has no winner on any page", async ({ page, db, server }) => {
  await page
    .context()
    .addCookies([{ name: "quizmaster.device", value: "tv", url: server.address }]);
  const playId = new ScratchEvenings(db, hashOf("tv")).show(
    ["Jo", "Sam"].map((name) => ({ name, points: [0, 0] })),
    Date.now() - DAY,
  );
  for (const path of [`/show/${playId}`, `/show/${playId}/certificate`, "/history"]) {
    await page.goto(path);
    await expect(page.getByRole("heading", { name: "Nobody scored", exact: true })).toBeVisible();
  }
});

test("a family looks back on its games, its league and its certificates", async ({
  page,
  db,
  server,
  newDevice,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("/history");
  await expect(page.getByRole("heading", { name: "The shelf is waiting" })).toBeVisible();

  await page
    .context()
    .addCookies([{ name: "quizmaster.device", value: "tv", url: server.address }]);
  const play = new ScratchEvenings(db, hashOf("tv"));
  const ago = (days: number) => Date.now() - days * DAY;
  play.show(
    [
      { name: "Jo", points: [2, 1] },
      { name: LONG_NAME, points: [1, 1] },
    ],
    ago(40),
  );
  const board = play.mastermind("Jo", 3, ago(4));
  play.mission("Sam", ago(3));
  play.simon("Sam", 4, ago(2));
  const shared = play.show(
    [
      { name: "Jo", points: [2, 1] },
      { name: LONG_NAME, points: [1, 2], helps: ["moreTime"] },
    ],
    ago(1),
  );

  await page.reload();
  const games = page.getByRole("list", { name: "Our games" }).getByRole("link");
  await expect(games).toHaveText([
    `Jo and ${LONG_NAME} shared the win`,
    "Length 4",
    "10 of 10 right",
    "Broken in 3 attempts",
    "Jo won",
  ]);
  await expectNoSidewaysScroll(page);
  await games.nth(3).click();
  await expect(page.getByRole("img", { name: /^Row 3: .* 4 black/ })).toBeVisible();
  await page.getByRole("link", { name: "Our games" }).click();
  await page.getByRole("link", { name: "Sam", exact: true }).click();
  await expect(games).toHaveText(["Length 4", "10 of 10 right"]);
  await games.first().click();
  await expect(page.getByRole("listitem")).toHaveCount(4);

  await page.goto(`/show/${shared}`);
  await expect(page.getByText(`A new personal best for ${LONG_NAME}!`)).toBeVisible();
  await page.getByRole("link", { name: "League table" }).click();
  const figures = page.getByRole("row", { name: /Jo/ }).getByRole("cell");
  await expect(figures).toHaveText(["1", "2", "2", "6", "3.0"]);
  await expect(page.getByRole("region", { name: LONG_NAME })).toContainText("With help: more time");
  await expectNoSidewaysScroll(page);
  await page.getByRole("link", { name: "Last 30 days" }).click();
  await expect(figures).toHaveText(["1", "1", "1", "3", "3.0"]);

  // The date comes with the script, and must not move what lies below it.
  const plain = await newDevice({ javaScriptEnabled: false, viewport: page.viewportSize() });
  await plain.goto(`/show/${shared}/results`);
  await page.goto(`/show/${shared}/results`);
  const heading = (device: Page) => device.locator("header:has(time)").boundingBox();
  expect((await heading(plain))?.height).toBe((await heading(page))?.height);
  await page.getByRole("link", { name: "Certificate" }).click();
  await expect(page.getByRole("article")).toContainText(["Jo", LONG_NAME]);
  await expectNoSidewaysScroll(page);
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(2);
  }

  const stranger = await newDevice();
  expect((await stranger.goto(`/mastermind/${board}/results`))?.status()).toBe(404);
});
