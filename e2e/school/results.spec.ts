import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { listQuestions } from "@/lib/server/quiz/questions";
import { CAPITALS, ScratchRoom } from "@/testing/room";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "../support/test";

async function exported(page: Page, link: string) {
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export" }).click();
  await page.getByRole("link", { name: link }).click();
  return readFileSync(await (await downloading).path(), "utf8");
}

test("a teacher accepts an answer for everyone, and takes the marks away", async ({
  page,
  db,
  author,
  addAuthor,
}) => {
  const quizId = author.addQuiz({ name: "Capitals", questions: CAPITALS });
  const task = { kind: "quiz" as const, quizIds: [quizId], count: 3 };
  const room = new ScratchRoom(
    db,
    author.id,
    { task, seconds: null },
    [],
    Date.now() - 5000,
  ).start();
  room.join("Jo").begin().play({ Amsterdam: "Netherlnds", Peru: "Lima", Denmark: "Oslo" });
  room.join("Sam").begin().play({ Amsterdam: "netherlnds.", Peru: "Lima", Denmark: "Copenhagen" });
  room.join("=1+1").begin();
  const address = `/quizmaster/rooms/${room.id}/results`;
  await page.goto(address);
  await expect(page.getByText("This room is still open")).toBeVisible();

  const table = page.getByRole("table");
  const row = (name: string) => table.getByRole("row").filter({ hasText: name });
  await expect(row("Jo")).toContainText("1 / 3");
  await expect(row("=1+1").getByRole("button", { name: "Not reached" })).toHaveCount(3);
  const waiting = page.getByRole("region", { name: "For you to decide" });
  await expect(waiting).toContainText("2 answers are waiting");
  room.join("Kim").begin().play({ Amsterdam: "Netherlnds" });
  await waiting.getByRole("button", { name: "Mark question" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "1 mark" }).dblclick();
  await page.getByRole("dialog").getByRole("button", { name: "Done" }).click();
  await expect(row("Sam")).toContainText("3 / 3");
  await expect(row("Kim")).toContainText("1 / 3");
  const rulings = page.getByRole("region", { name: "Your rulings" });
  await rulings.getByRole("button", { name: "Add as a keyword" }).click();
  await expect(rulings).toContainText("It is a keyword in your quiz.");
  expect(listQuestions(db, quizId)[0]?.keywords).toEqual(["Netherlnds"]);

  await table.getByRole("button", { name: "Mark", exact: true }).click();
  await expect(table.getByRole("link")).toHaveText(["Sam", "Jo", "Kim", "=1+1"]);
  for (const key of ["ArrowLeft", "ArrowDown", "End", "Enter"]) await page.keyboard.press(key);
  await page
    .getByRole("dialog", { name: "Sam" })
    .getByRole("button", { name: "Reject: Copenhagen" })
    .click();
  await expect(page.getByRole("dialog")).toContainText("Rejected");
  await page.keyboard.press("Escape");
  await expect(row("Sam")).toContainText("2 / 3");
  await rulings.getByRole("button", { name: "Undo: Copenhagen" }).click();
  await expect(row("Sam")).toContainText("3 / 3");

  await page
    .getByRole("region", { name: "Questions", exact: true })
    .getByText("capital of Peru")
    .click();
  await page.getByRole("button", { name: "Drop this question" }).click();
  await expect(row("Jo")).toContainText("1 / 2");
  await page.setViewportSize({ width: 360, height: 640 });
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  expect(await exported(page, "Marks (CSV)")).toContain(
    "'=1+1,0,2,0,4,1,,,\r\nJo,1,2,50,2,1,1,,0\r\n",
  );
  expect(await exported(page, "Excel workbook")).toMatch(/^PK/);
  const other = new ScratchRoom(db, (await addAuthor("other")).id);
  const statusOf = (path: string) => page.evaluate(async (url) => (await fetch(url)).status, path);
  for (const part of ["export", "results"])
    expect(await statusOf(`/api/rooms/${other.id}/${part}`)).toBe(404);

  await table.getByRole("link", { name: "Jo" }).click();
  const slip = page.getByRole("region", { name: /^Slip for/ });
  await expect(slip).toContainText("1 out of 2");
  await expect(slip.getByRole("row").last()).toContainText("OsloCopenhagen");
  await expectNoSidewaysScroll(page);
  await page.goto(`${address}/table`);
  await expect(row("Sam")).toContainText("2 / 2");
  await expectNoSidewaysScroll(page);

  await page.goto(address);
  await page.getByLabel("Pupil", { exact: true }).selectOption("Kim");
  await page.getByRole("button", { name: "Erase this pupil" }).click();
  await page.getByRole("button", { name: "Erase for good" }).click();
  await page.getByRole("button", { name: "OK", exact: true }).click();
  await expect(row("Erased pupil")).toContainText("1 / 2");
  await page.getByRole("button", { name: "Make a revision quiz" }).dblclick();
  await expect(page).toHaveTitle(/^Capitals \(revision\)/);
  await expect(page.getByText("What is the capital of Denmark?")).toBeVisible();
});
