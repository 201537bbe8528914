import { listQuestions } from "@/lib/server/quiz/questions";
import { expectSaved, field, openEditor, row, rows, status } from "../support/editor";
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  numberedQuestions,
  test,
} from "../support/test";

test("a quiz is typed by keyboard alone, before the script loads and while saves are held back", async ({
  page,
  author,
  db,
}) => {
  const id = author.addQuiz({ name: "Rivers", questions: [] });
  const holdBack = async (pattern: string) => {
    let release = () => {};
    const released = new Promise<void>((resolve) => (release = resolve));
    await page.route(pattern, (route) => released.then(() => route.continue()));
    return release;
  };
  const releaseScripts = await holdBack("**/_next/static/**/*.js");
  const releaseSaves = await holdBack("**/edits");
  await page.goto(`/quizmaster/quiz/${id}`, { waitUntil: "commit" });
  await expect(field(page, "Question")).toBeFocused();
  await page.keyboard.type("Longest river?\nThe Nile\nNile; Nilen\nRiver of Rome?\nTi");
  releaseScripts();
  await expect(field(page, "Answer")).toBeFocused();
  await page.keyboard.type("ber\n\nlongest river");
  await expect(page.getByText("This repeats question 1.")).toBeVisible();
  await expect(page.getByText("1,987 of 2,000 left")).toBeVisible();
  await page.keyboard.type(" in France?\nLoire\n\n");
  await expect(rows(page)).toHaveCount(3);
  await expect(status(page)).not.toHaveText("Saved");
  releaseSaves();
  await expectSaved(page);
  expect(listQuestions(db, id)).toMatchObject([
    { text: "Longest river?", answer: "The Nile", keywords: ["Nile", "Nilen"] },
    { text: "River of Rome?", answer: "Tiber", keywords: [] },
    { text: "longest river in France?", answer: "Loire" },
  ]);

  await page.keyboard.down("Enter");
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(page.getByRole("button", { name: "Write another question" })).toBeFocused();
  await page.keyboard.press("Enter");
  await page.keyboard.insertText("é".repeat(160));
  await expect(page.getByText("saving it turns on long questions")).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.type("\nLong\n\n");
  await expect(rows(page).nth(3)).toContainText("é".repeat(160));
  await expect(page.getByText("Added question 4, and turned on long questions")).toBeVisible();
  await page.getByRole("button", { name: "Settings" }).click();
  await expect(page.getByLabel("Long questions")).toBeDisabled();
  await page.keyboard.press("Escape");
  await expectSaved(page);
  await page.setViewportSize({ width: 360, height: 640 });
  await expectNoSidewaysScroll(page);
});

test("a full quiz is edited, reordered, stepped through and undone by keyboard", async ({
  page,
  author,
  db,
}) => {
  const id = author.addQuiz({ name: "Things", questions: numberedQuestions(99) });
  const answers = () =>
    listQuestions(db, id)
      .slice(0, 4)
      .map(({ answer }) => answer);
  await openEditor(page, id);
  await expect(rows(page).nth(11)).toBeInViewport({ ratio: 1 });
  await page.getByRole("button", { name: "Add questions" }).click();
  await page.keyboard.type("The last?\nYes\n\n");
  await expect(page.getByText("Quiz limit reached")).toBeVisible();
  await row(page, 1).press("Delete");
  await expect(page.getByText("Quiz limit reached")).toBeHidden();
  await page.keyboard.press("Control+z");
  await expect(row(page, 1)).toBeFocused();
  await page.keyboard.press("Alt+ArrowDown");
  await expect(row(page, 2)).toBeFocused();
  await page.keyboard.type("m4\n");
  await expect(row(page, 4)).toBeFocused();
  await page.keyboard.type("\n Really?\n");
  await expect(row(page, 4)).toContainText("number 1? Really?");
  await page.keyboard.type("tthe zqplain1x\n");
  await expect(page.getByText("I can accept that")).toBeVisible();
  await page.keyboard.press("Escape");
  await expectSaved(page);
  expect(answers()).toEqual(["zqplain2x", "zqplain3x", "zqplain4x", "zqplain1x"]);

  await page.keyboard.type("s2");
  await page.getByRole("radio", { name: "Delete" }).check();
  await page.keyboard.type("\nyn");
  await expect(page.getByRole("dialog")).toContainText("Question 3 of 99");
  await expectAccessible(page);
  await page.keyboard.type("qs1");
  await page.getByRole("radio", { name: "Replace" }).check();
  await page.keyboard.type("\nyNew?\nnew\n\nq");
  await expect(row(page, 2)).toBeFocused();
  await expectSaved(page);
  expect(answers()).toEqual(["new", "zqplain4x", "zqplain1x", "zqplain5x"]);
  for (let times = 0; times < 5; times += 1) await page.keyboard.press("Control+z");
  await expectSaved(page);
  expect(answers()).toEqual(["zqplain1x", "zqplain2x", "zqplain3x", "zqplain4x"]);

  await row(page, 1).press("x");
  await page.getByRole("button", { name: "Move or copy" }).click();
  await page.getByLabel("Name of the new quiz").fill("Spare");
  await page.getByRole("button", { name: "Move", exact: true }).click();
  await expect(rows(page)).toHaveCount(99);
  await page.getByRole("link", { name: "Back to the library" }).click();
  await page.waitForURL("/quizmaster");
  await page.goBack();
  await expect(row(page, 1)).toContainText("zqplain2x");

  await row(page, 2).press("x");
  await page.getByRole("button", { name: "Delete", exact: true }).click();
  await expect(row(page, 2)).toBeFocused();
  await row(page, 1).press("x");
  await page.getByRole("button", { name: "Select all" }).click();
  await page.getByRole("button", { name: "Delete", exact: true }).click();
  await expect(field(page, "Question")).toBeFocused();
});
