import { addQuizzes, ShowPage } from "../support/show";
import { expect, expectAccessible, numberedQuestions, test } from "../support/test";

test("Enter is enough from the home page to the first question", async ({ page }) => {
  const show = new ShowPage(page);
  await page.goto("/");
  await page.getByRole("link", { name: /The quiz show/ }).press("Enter");
  await expect(page.getByText("Press any key")).toBeVisible();
  await show.skipTitle();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Contender 1" })).toBeVisible();
  await expect(page.getByText("Special subject · 2 minutes")).toBeVisible();
  await show.startClock();
  await expect(show.field).toBeFocused();
  await expect(page.getByRole("timer")).toHaveText(/2:00|1:5\d/);
});

test("set-up gives instructions, warns of a small share and refuses an empty one", async ({
  page,
  addAuthor,
}) => {
  addQuizzes(await addAuthor("author"), numberedQuestions(29, "bird"));
  const show = new ShowPage(page);
  await show.open();
  await page.getByRole("button", { name: "Instructions" }).click();
  await expect(page.getByRole("dialog")).toContainText("Hints");
  await page.keyboard.press("Escape");

  const contenders = ["Kim", "kim", "Lee"].map((name) => ({ name, subject: "Birds" }));
  await show.fillIn({ contenders, general: "Mixed", seconds: 601 });
  await page.getByRole("button", { name: "Start the show" }).click();
  await expect(page.getByText("“Birds” has only 9 questions for each round")).toBeVisible();
  await expect(page.getByText("“Mixed” has only 2 questions for 3 rounds")).toBeVisible();
  await expect(page.getByText("Another contender is called kim")).toBeVisible();
  await expect(page.getByText("seconds from 5 to 600")).toBeVisible();
  await expect(page).toHaveURL("/show");
  await expectAccessible(page);

  await page.setViewportSize({ width: 360, height: 640 });
  await page.getByRole("button", { name: "Start the show" }).click();
  await expect(page.getByText("Another contender is called kim")).toBeInViewport({ ratio: 1 });
  await expect(page.getByLabel("Name").nth(1)).toBeFocused();
});

test("a private quiz is offered to its author alone", async ({ page, author, newDevice }) => {
  const id = author.addQuiz({ name: "Friday test", questions: numberedQuestions(3) });
  await new ShowPage(page).open(`/show?quiz=${id}`);
  await expect(page.getByRole("combobox", { name: "Special subject" })).toHaveValue(id);

  const visitor = await newDevice();
  await new ShowPage(visitor).open(`/show?quiz=${id}`);
  await expect(visitor.getByText("That quiz is private")).toBeVisible();
  expect(await visitor.content()).not.toContain("Friday test");
});
