import type { Page } from "@playwright/test";
import { sql } from "drizzle-orm";
import { encounters } from "@/lib/server/tables/households";
import { answerTo } from "../support/show";
import { whenSeen } from "../support/tap-guard";
import { expect, expectNoSidewaysScroll, numberedQuestions, test } from "../support/test";

const TWO_DAYS_MS = 48 * 60 * 60 * 1000;

const question = (page: Page) => page.getByRole("heading", { level: 1 });
const press = async (page: Page, name: string | RegExp) =>
  (await whenSeen(page.getByRole("button", { name }))).click();

async function goOn(page: Page) {
  await press(page, "Next question");
  await expect(page.getByRole("button", { name: "I don’t know" })).toBeEnabled();
}

async function answer(page: Page, reply: (right: string) => string) {
  const field = page.getByRole("textbox", { name: "Your answer" });
  await expect(field).toBeFocused();
  const asked = await question(page).innerText();
  await field.fill(reply(answerTo(asked)));
  await page.keyboard.press("Enter");
  return asked;
}

test("a missed question comes back until it has been right on two days", async ({
  page,
  addAuthor,
  db,
}) => {
  const questions = numberedQuestions(3).map((one) => ({ ...one, note: "Worth knowing." }));
  const quizId = (await addAuthor("teacher")).addQuiz({ name: "Things", isOpen: true, questions });
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`/practice?quiz=${quizId}`);
  await page.getByLabel("Your name").fill("Jo".repeat(30));
  await press(page, /^Sport and Games/);
  await expect(page.getByLabel("Your name")).toBeFocused();
  await expect(page.getByText("40 characters at most").first()).toBeInViewport({ ratio: 1 });
  await page.getByLabel("Your name").fill("Jo");
  await press(page, "Things 3 questions");

  await press(page, "I don’t know");
  const missed = await question(page).innerText();
  await expect(page.getByRole("status").last()).toContainText(`${answerTo(missed)}Worth knowing.`);
  await goOn(page);

  const disputed = await answer(page, () => "the same in other words");
  await press(page, "I was right");
  await expect(page.getByRole("heading", { name: "Counted as right" })).toBeVisible();
  await press(page, "Stop");
  await page.getByRole("link", { name: "Go on later" }).click();
  await page.getByRole("link", { name: /Jo Practice/ }).click();
  await expect(question(page)).toHaveText(disputed);
  await expectNoSidewaysScroll(page);
  await goOn(page);
  await answer(page, (right) => right);
  await press(page, "See how it went");
  await expect(question(page)).toHaveText("2 of 3 right");
  await expect(page.getByRole("region", { name: "Coming back" })).toContainText(missed);

  const getItRight = async () => {
    await press(page, "The question you missed");
    expect(await answer(page, (right) => right)).toBe(missed);
    await press(page, "See how it went");
  };
  await getItRight();
  await expect(page.getByRole("region", { name: "Nearly learned" })).toContainText(missed);
  await page.getByRole("link", { name: "Something else" }).click();
  await expect(page.getByText("comes back once more, from tomorrow")).toBeVisible();
  await expect(page.getByRole("button", { name: "Things None of 3 fresh" })).toBeVisible();

  db.update(encounters)
    .set({ at: sql`${encounters.at} - ${TWO_DAYS_MS}` })
    .run();
  await page.reload();
  await expectNoSidewaysScroll(page);
  await getItRight();
  await expect(page.getByRole("region", { name: "Learned", exact: true })).toContainText(missed);
  await expect(page.getByRole("button", { name: "The question you missed" })).toBeHidden();
});
