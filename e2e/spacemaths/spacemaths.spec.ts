import type { Page } from "@playwright/test";
import { answerRightly } from "../support/aliens";
import { plugInGamepad } from "../support/gamepad";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "../support/test";

const button = (page: Page, name: string | number) =>
  page.getByRole("button", { name: String(name), exact: true });

async function expectTidy(page: Page) {
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
}

/** Waits for this sum to be asked, and works it out from what the page shows. */
async function readSum(page: Page, number: number) {
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(new RegExp(`^${number}/`));
  await expect(page.getByRole("textbox")).toBeFocused();
  const [left, op, right] = (await page.locator("label").innerText()).split(" ");
  const [a, b] = [Number(left), Number(right)];
  const answer = { "+": a + b, "−": a - b, "×": a * b, "·": a * b, "÷": a / b }[op!]!;
  return { written: `${left} ${op} ${right}`, answer };
}

async function type(page: Page, answer: number) {
  await page.keyboard.type(`${answer}\n`);
}

test("a mission is flown by keyboard, through a reload, to its report", async ({ page, db }) => {
  await page.goto("/");
  await page.getByRole("link", { name: /SpaceMaths/ }).click();
  await button(page, 10).click();
  await page.getByLabel("Name (optional)").fill("Kim <b>");
  await expectTidy(page);
  await page.getByRole("button", { name: /^Mission/ }).click();

  const shown = await readSum(page, 1);
  await expect(page.getByRole("banner")).toContainText("Kim <b>");
  await type(page, 0);
  await expect(page.getByText("Not 0. Have another go!")).toBeVisible();
  await page.reload();
  expect(await readSum(page, 1)).toEqual(shown);
  await type(page, 0);
  await expect(page.getByRole("list", { name: "The working" })).toContainText(`= ${shown.answer}`);
  await button(page, "Next").click();

  const second = await readSum(page, 2);
  await type(page, 0);
  await expect(page.getByText("Have another go!")).toBeVisible();
  await type(page, second.answer);
  await type(page, (await readSum(page, 3)).answer);
  // Any key cuts the cheer short.
  await expect(page.getByRole("img", { name: "Score: 1" })).toBeVisible();
  await page.keyboard.press("Shift");
  await readSum(page, 4);
  answerRightly(db, page.url().split("/").at(-1)!, 16);
  await page.reload();
  await type(page, (await readSum(page, 20)).answer);

  await expect(page.getByRole("heading", { name: "Well flown, Kim <b>!" })).toBeVisible();
  await expect(page.getByRole("definition")).toHaveText(["18/20", "0", "18"]);
  await expect(page.getByRole("list", { name: "Sums to practise" })).toContainText(shown.written);
  await expectTidy(page);
  await page.getByRole("link", { name: "Certificate" }).click();
  await expect(page.getByText("who got 18 of 20 sums right first time.")).toBeVisible();
  await page.getByRole("link", { name: "Back" }).click();
  await page.getByRole("link", { name: "Report" }).click();
  await expect(page.getByRole("row", { name: "Answer shown" })).toContainText(shown.written);
  await page.getByRole("link", { name: "Back" }).click();
  await page.getByRole("link", { name: "What I know" }).click();
  await expect(page.getByRole("heading", { name: "What Kim <b> knows" })).toBeVisible();
  await expect(page.getByText(/^\d+ ÷ \d+ = \d+/).first()).toBeVisible();
  await page.goBack();
  await button(page, "Ready for level 4?").click();
  await expect(page.getByRole("heading", { name: "Sum 1 of 20" })).toBeVisible();
});

test("a small child counts stars, and answers by tap or gamepad", async ({ newDevice }) => {
  const page = await newDevice({ hasTouch: true, viewport: { width: 360, height: 640 } });
  await page.goto("/spacemaths");
  await button(page, 4).tap();
  await page.getByRole("button", { name: /^Mission/ }).tap();
  const first = await readSum(page, 1);
  await expect(page.getByRole("img", { name: /^Stars/ })).toBeVisible();
  const wrong = button(page, (first.answer % 10) + 1);
  await wrong.tap();
  await expect(wrong).toBeDisabled();
  await expectTidy(page);
  await button(page, first.answer).tap();

  const { answer } = await readSum(page, 2);
  const gamepad = await plugInGamepad(page);
  await expect(button(page, answer)).toBeEnabled();
  await gamepad.press("a");
  if (answer > 5) await gamepad.press("down");
  for (let moves = (answer - 1) % 5; moves > 0; moves--) await gamepad.press("right");
  await gamepad.press("a");
  await expect(page.getByRole("img", { name: "Score: 1" })).toBeVisible();

  await page.goto("/spacemaths/facts");
  // 5 + 5 stands in the grids of two levels.
  const cell = (name: string) => page.getByRole("cell", { name, exact: true }).first();
  await expect(cell(`${first.answer}, To practise`)).toBeVisible();
  await expect(cell(`${answer}, Nearly`)).toBeVisible();
});

test("a times table against the clock gives a second try when the time is up", async ({
  newDevice,
}) => {
  const page = await newDevice({ locale: "nb-NO" });
  await page.goto("/spacemaths");
  await page.getByRole("button", { name: /^Gangetabell/ }).click();
  await button(page, 7).click();
  await page.getByRole("switch").click();
  await button(page, "Start").click();
  await button(page, "Kjør").click();
  const { written, answer } = await readSum(page, 1);
  expect(written).toMatch(/^\d+ · 7$/);
  await expect(page.getByText("Tiden er ute")).toBeVisible({ timeout: 15_000 });
  for (const key of [9, "Visk ut", ...String(answer), "Sjekk"]) await button(page, key).click();
  await expect(page.getByRole("img", { name: /^1 av 5 riktige/ })).toBeVisible();
  await expect(page.getByRole("img", { name: "Poeng: 0" })).toBeVisible();
});
