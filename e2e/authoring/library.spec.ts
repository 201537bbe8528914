import type { Page } from "@playwright/test";
import { readLibrary } from "@/lib/server/authoring/library/shelves";
import { listQuestions } from "@/lib/server/quiz/questions";
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  numberedQuestions,
  test,
} from "../support/test";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
const row = (page: Page, name: string) =>
  page.getByRole("listitem").filter({ has: link(page, name) });

async function choose(page: Page, quiz: string, item: string) {
  await button(page, `More for ${quiz}`).click();
  await button(page, item).click();
}

async function typeLine(page: Page, line: string) {
  await page.keyboard.insertText(line);
  await page.keyboard.press("Enter");
}

async function search(page: Page, query: string) {
  await page.getByRole("searchbox").fill(query);
  await page.keyboard.press("Enter");
  await page.waitForURL((url) => url.searchParams.get("q") === query);
}

test("a new teacher creates a quiz by keyboard, and copies a starter pack", async ({
  page,
  author,
  db,
}) => {
  await page.goto("/quizmaster");
  await expect(page.getByText("Your first quiz starts with a name")).toBeVisible();
  await expect(row(page, "Films & TV")).toContainText("Model-written");
  await expectAccessible(page);

  await expect(page.getByLabel("New quiz")).toBeFocused();
  await typeLine(page, "x".repeat(81));
  await expect(page.getByLabel("New quiz")).toHaveAccessibleDescription(/at most 80 characters/);
  await expect(page.getByLabel("New quiz")).toHaveValue("x".repeat(81));
  await page.keyboard.press("ControlOrMeta+a");
  await typeLine(page, "General");
  await page.waitForURL(/\/quizmaster\/quiz\//);
  expect(readLibrary(db, author.id).own).toMatchObject([
    { id: page.url().split("/").at(-1), kind: "general", language: "en", isOpen: false },
  ]);

  await page.goBack();
  await expect(row(page, "General")).toContainText("0 questions");
  await button(page, "Copy Films & TV").dblclick();
  await expect(row(page, "Films & TV (copy)")).toContainText("100 questions");
  await button(page, "Norsk").click();
  await page.getByLabel("Ny quiz").fill("Elver");
  await page.keyboard.press("Enter");
  await page.waitForURL(/\/quizmaster\/quiz\//);
  expect(readLibrary(db, author.id).own).toMatchObject([{ name: "Elver", language: "nb" }, {}, {}]);
});

test("a quiz is renamed, filed, opened, binned, restored and deleted for good", async ({
  page,
  author,
}) => {
  const quizId = author.addQuiz({ name: "Rivers", questions: numberedQuestions(3) });
  author.addQuiz({ name: "K".repeat(80), folder: "History", questions: [] });
  await page.goto("/quizmaster");
  await expect(link(page, "Play this: Rivers")).toHaveAttribute("href", `/show?quiz=${quizId}`);

  await button(page, "More for Rivers").press("Enter");
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("dialog", { name: "Rename quiz" })).toBeVisible();
  await expectAccessible(page);
  await typeLine(page, "<b>Lakes</b>");
  const name = "<b>Lakes</b>";
  await expect(button(page, `More for ${name}`)).toBeFocused();

  await choose(page, name, "Move to folder");
  await button(page, "History").click();
  await expect(page.getByRole("group", { name: "History" })).toContainText(name);
  await button(page, "Rename the folder History").click();
  await typeLine(page, "Year 6");
  await expect(page.getByRole("group", { name: "Year 6" }).getByRole("listitem")).toHaveCount(2);

  await page.context().setOffline(true);
  await button(page, `Private: make ${name} open`).click();
  await expect(page.getByText("The server did not answer.")).toBeVisible();
  await page.context().setOffline(false);
  await button(page, `Private: make ${name} open`).click();
  await expect(button(page, `Open: make ${name} private`)).toBeVisible();

  await choose(page, name, "Delete");
  await expect(button(page, "Undo")).toBeFocused();
  await expect(row(page, name)).toBeHidden();
  await page.keyboard.press("Enter");
  await expect(row(page, name)).toContainText("3 questions");

  await page.setViewportSize({ width: 360, height: 640 });
  await choose(page, name, "Delete");
  await page.getByText("Bin (1)").click();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await button(page, `Restore ${name}`).click();
  await choose(page, name, "Delete");
  await page.getByText("Bin (1)").click();
  await button(page, `Delete for good: ${name}`).click();
  await button(page, "Delete for good").click();
  await expect(page.getByText(`${name} is deleted for good.`)).toBeVisible();
  await expect(page.getByText("Bin (1)")).toBeHidden();
});

test("search results are moved or copied whole, or not at all", async ({ page, author, db }) => {
  const source = author.addQuiz({ name: "Ærlykke", questions: numberedQuestions(3, "ærlykke") });
  const full = author.addQuiz({ name: "Full", questions: numberedQuestions(98) });
  const ids = listQuestions(db, source).map(({ id }) => id);
  await page.goto("/quizmaster");
  await page.getByRole("searchbox").fill("ÆRLYKKE");
  await expect(page.getByText("1 quiz and 3 questions found.")).toBeVisible();
  await expect(link(page, "What is ærlykke thing number 1?")).toHaveAttribute(
    "href",
    `/quizmaster/quiz/${source}#question-${ids[0]}`,
  );

  await page.getByLabel("Select all").check();
  await button(page, "Move or copy").click();
  await page.getByLabel("To", { exact: true }).selectOption(full);
  await button(page, "Move").click();
  await expect(page.getByText("That quiz has room for only 2 more")).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await page.getByLabel("Select: What is ærlykke thing number 2?").uncheck();
  await button(page, "Move or copy").click();
  await page.getByLabel("To", { exact: true }).selectOption(full);
  await button(page, "Move").click();
  await expect(page.getByText("Moved 2 questions to Full.")).toBeVisible();
  await expect(row(page, "Ærlykke")).toContainText("1 question");
  expect(listQuestions(db, full).slice(98)).toMatchObject([{ id: ids[0] }, { id: ids[2] }]);

  await search(page, "which");
  await expect(page.getByText("Only the first 100 questions are shown.")).toBeVisible();
  await page.setViewportSize({ width: 360, height: 640 });
  await expectNoSidewaysScroll(page);
  await page.getByLabel("Select all").check();
  await button(page, "Move or copy").click();
  await expect(page.getByRole("dialog", { name: "Copy 100 questions" })).toBeVisible();
  await expect(button(page, "Move")).toBeHidden();
  await page.getByLabel("Name of the new quiz").fill("Mixed");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Copied 100 questions to Mixed.")).toBeVisible();

  await search(page, "%_");
  await expect(page.getByText("Nothing matches “%_”")).toBeVisible();
  await link(page, "Clear the search").click();
  await expect(row(page, "Mixed")).toContainText("100 questions");
  await expect(page.getByRole("searchbox")).toHaveValue("");
});

test("a large library has pages, and a way to each folder", async ({ page, author }) => {
  for (let week = 1; week <= 51; week++) {
    author.addQuiz({ name: `Week ${week}`, folder: week > 50 ? "Vår & høst" : "", questions: [] });
  }
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("/quizmaster");
  await link(page, "Week 40").click();
  await page.waitForURL("/quizmaster/quiz/*");
  await page.goBack();
  await expect(link(page, "Week 40")).toBeInViewport();
  await page.getByText("Go to a folder (1)").click();
  await expectNoSidewaysScroll(page);
  await link(page, "Vår & høst").click();
  await expect(link(page, "Week 51")).toBeInViewport();
  await expect(page.getByText("Page 2 of 2")).toBeVisible();
  await expectAccessible(page);

  await search(page, "week");
  await expect(page.getByText("51 quizzes and")).toBeVisible();
  await expect(link(page, "Week 51")).toBeHidden();
  await link(page, "Next").click();
  await expect(link(page, "Week 51")).toBeVisible();
  await expect(link(page, "Week 50")).toBeHidden();

  await link(page, "Week 51").click();
  await link(page, "Back to the library").click();
  await expect(page).toHaveURL(/\?q=week&page=2/);
  await expect(link(page, "Week 51")).toBeFocused();
  await expect(link(page, "Week 51")).toBeInViewport();
});
