import { listQuestions } from "@/lib/server/quiz/questions";
import { changeableBy, selectQuizzes } from "@/lib/server/quiz/quizzes";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "../support/test";

const WORKSHEET = `1. What is the capital of Spain?
2. Which is a mammal? (2 marks)
a) Shark
b) Whale
c) Trout
3. What is your name?
4. Why do rivers bend?`;

test("a teacher imports a worksheet without answers and completes it from the keyboard", async ({
  page,
  author,
  db,
}) => {
  await page.goto("/quizmaster/import");
  const picker = page.getByLabel(/^Choose (a|another) file$/);
  await expect(picker).toBeEnabled();
  const file = { name: "Mixed.txt", mimeType: "text/plain", buffer: Buffer.from(WORKSHEET) };
  await picker.setInputFiles(file);
  await expect(page.getByRole("main")).toContainText("come in as drafts");
  await page.getByRole("button", { name: "Import 4 drafts" }).click();
  await expect(page.getByText("4 drafts wait for their answers.")).toBeVisible();
  const [quiz] = selectQuizzes(db, changeableBy(author.id));

  await page.getByRole("button", { name: "Complete the drafts" }).click();
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByLabel("Answer")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(dialog).toContainText("There is no answer.");
  await page.context().setOffline(true);
  await page.keyboard.type("Madrid\nb");
  await expect(dialog.getByLabel("Whale")).toBeChecked();
  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 640 });
  await expectNoSidewaysScroll(page);
  await page.keyboard.press("Enter");
  await dialog.getByRole("button", { name: "Delete" }).dblclick();
  await expect(dialog).toContainText("Question 3 · the last draft");
  await dialog.getByRole("button", { name: "Undo" }).click();
  await expect(dialog).toContainText("What is your name?");
  await dialog.getByRole("button", { name: "Delete" }).click();
  await page.context().setOffline(false);
  await expect
    .poll(() => selectQuizzes(db, changeableBy(author.id)))
    .toMatchObject([{ questionCount: 2, draftCount: 1 }]);

  await page.goto(`/quizmaster/quiz/${quiz.id}/print`);
  await expect(page.getByText("1 draft waits for its answer.")).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText("rivers bend");
  await page.goto(`/quizmaster/rooms/new?quiz=${quiz.id}`);
  await expect(page.getByText("1 draft waits for its answer.")).toBeVisible();
  await page.getByRole("main").getByRole("link", { name: "Mixed" }).click();
  await page.getByRole("button", { name: "Complete the draft" }).click();
  await dialog.getByRole("button", { name: "Mark it by hand" }).click();
  await expect(dialog).toBeHidden();
  await expect
    .poll(() => listQuestions(db, quiz.id))
    .toMatchObject([{ answer: "Madrid" }, { answer: "Whale", marks: 2 }, { type: "open" }]);
});
