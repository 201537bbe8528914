import { readFileSync } from "node:fs";
import { extname } from "node:path";
import type { Page } from "@playwright/test";
import { whenSeen } from "../support/tap-guard";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "../support/test";

const QUESTIONS = [
  {
    text: String.raw`Pens cost $5 and $6. What is $\frac{1}{2} \text{<b>of</b>}$ a half?`,
    answer: String.raw`$\frac{1}{4}$`,
    wrong: [String.raw`\(\sqrt{2}\)`],
    showChoices: true,
  },
  {
    text: `Add $$${"1234567890 + ".repeat(5)}x^2$$ to $\\faulty{1}$.`,
    answer: "Much",
    note: String.raw`It is not $\ce{H2O}$.`,
  },
];

const press = async (page: Page, name: string | RegExp) =>
  (await whenSeen(page.getByRole("button", { name }))).click();

async function practise(page: Page, quizId: string) {
  await page.goto(`/practice?quiz=${quizId}`);
  await page.getByLabel("Your name").fill("Jo");
  await press(page, /^Sums/);
  await page.waitForURL(/practice\/.+/);
}

test("maths is shown as maths in play, in the review and on paper", async ({ page, author }) => {
  const id = author.addQuiz({ name: "Sums", isOpen: true, questions: QUESTIONS });
  const question = page.getByRole("heading", { level: 1 });
  await page.setViewportSize({ width: 360, height: 640 });
  await practise(page, id);
  for (const onward of ["Next question", "See how it went"]) {
    await expect(question.locator("math")).toBeVisible();
    await expectNoSidewaysScroll(page);
    if ((await question.innerText()).startsWith("Pens")) await press(page, /√2/);
    else {
      await page.getByRole("textbox", { name: "Your answer" }).fill("$y^2$");
      await page.keyboard.press("Enter");
    }
    await press(page, onward);
  }

  const picked = page.getByRole("row").filter({ hasText: "Pens cost $5 and $6. What is" });
  await expect(picked.locator("mfrac")).toHaveCount(2);
  await expect(picked.locator("msqrt")).toBeVisible();
  await expect(picked.locator("mtext")).toHaveText("<b>of</b>");
  const typed = page.getByRole("row").filter({ hasText: "$y^2$" });
  await expect(typed).toContainText(String.raw`to \faulty{1}.`);
  await expect(typed.locator("math")).toHaveCount(2);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  const served = await page.goto(`/quizmaster/quiz/${id}/print`);
  expect(await served?.text()).toContain("<mfrac>");
  await expect(page.getByRole("article").first().locator("math")).toHaveCount(4);
});

test("only a page with maths loads Temml and its font, and it can do without", async ({
  page,
  author,
}) => {
  const money = [{ text: "Is it $5 and $6?", answer: "$11" }];
  const plain = author.addQuiz({ name: "Prices", questions: money });
  const sums = author.addQuiz({ name: "Sums", isOpen: true, questions: QUESTIONS.slice(0, 1) });
  const asked = new Set<string>();
  await page.route("**/_next/static/**", async (route) => {
    const { pathname } = new URL(route.request().url());
    const file = readFileSync(decodeURIComponent(pathname).replace("/_next", ".next"), "latin1");
    const isForMaths = /stix|temml/i.test(pathname) || file.includes("tml-display");
    if (isForMaths) asked.add(extname(pathname));
    await (isForMaths && pathname.endsWith(".js") ? route.abort() : route.continue());
  });

  await page.goto(`/quizmaster/quiz/${plain}/print`);
  await expect(page.getByText("Is it $5 and $6?")).toBeVisible();
  expect([...asked]).toEqual([]);

  await practise(page, sums);
  await press(page, /1\/4/);
  await expect(page.getByRole("main")).toContainText("What is 1/2");
  expect([...asked].sort()).toEqual([".css", ".js"]);
});
