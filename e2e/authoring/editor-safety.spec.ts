import { listQuestions } from "@/lib/server/quiz/questions";
import { readableBy, selectQuizzes } from "@/lib/server/quiz/quizzes";
import { expectSaved, field, openEditor, row, rows, status } from "../support/editor";
import { waitingForScript } from "../support/script-wait";
import { expect, expectAccessible, numberedQuestions, PASSWORD, test } from "../support/test";

test("nothing typed is lost to a reload, an expired sign-in or a restarted server", async ({
  page,
  author,
  db,
  server,
}) => {
  const id = author.addQuiz({ name: "Kept", questions: numberedQuestions(1) });
  await openEditor(page, id);
  await row(page, 1).click();
  await page.keyboard.type(" Half");
  await field(page, "Question").click();
  await page.keyboard.type("Second?\ntw");
  await page.reload();
  await expect(field(page, "Question", "Editing question 1")).toHaveValue(/Half$/);
  await expect(field(page, "Answer")).toBeFocused();

  await page.context().clearCookies();
  await page.keyboard.type("o\n\nThird?");
  await status(page).getByRole("link", { name: "Signed out" }).click();
  await page.locator("input[name=name]").fill(author.name);
  await page.locator("input[name=password]").fill(PASSWORD);
  await page.keyboard.press("Enter");
  await expect(field(page, "Question")).toHaveValue("Third?");
  await expectSaved(page);

  await server.stop("SIGKILL");
  await field(page, "Answer").click();
  await page.keyboard.type("three\n\n");
  await expect(status(page)).toContainText("Reconnecting");
  await server.start();
  await expectSaved(page);
  expect(listQuestions(db, id).map(({ answer }) => answer)).toEqual(["zqplain1x", "two", "three"]);
});

test("an edit from an outdated tab shows both versions", async ({ page, author, db }) => {
  const id = author.addQuiz({ name: "Shared", questions: numberedQuestions(2) });
  const other = waitingForScript(await page.context().newPage());
  await openEditor(page, id);
  await openEditor(other, id);
  await row(page, 1).click();
  await page.keyboard.type(" Mine");
  await row(other, 1).click();
  await other.keyboard.type(" Theirs\n");
  await expectSaved(other);
  await page.keyboard.press("Enter");
  await expect(status(page)).toContainText("not saved");

  await openEditor(page, id);
  const conflict = page.getByRole("region", { name: "question 1 was not saved" });
  await expect(conflict).toContainText(/Mine.*Theirs/);
  await expectAccessible(page);
  await conflict.getByRole("button", { name: "Keep mine" }).click();
  await row(page, 2).click();
  await page.keyboard.type(" Rescued");
  await row(other, 2).press("Delete");
  await expectSaved(other);
  await field(page, "Question", "edit").press("Enter");
  await page.getByRole("button", { name: "Add mine to the quiz" }).click();
  await expectSaved(page);
  expect(listQuestions(db, id).map(({ text }) => text.split("? ")[1])).toEqual(["Mine", "Rescued"]);
});

test("a starter pack is read, and copied to be changed", async ({ page, author, db }) => {
  const [pack] = selectQuizzes(db, readableBy(author.id));
  await openEditor(page, pack.id);
  await expect(page.getByText("Model-written")).toBeVisible();
  await page.getByRole("button", { name: "Make a copy" }).click();
  await expectSaved(page);
  await expect(rows(page)).toHaveCount(100);
});
