import { spawnSync } from "node:child_process";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "../support/test";

/** Downloads a format, and reads the file with the convert command. */
async function downloaded(page: Page, format: string) {
  const downloading = page.waitForEvent("download");
  await page.getByRole("link", { name: `Download: ${format}` }).click();
  const file = await downloading;
  const command = ["bin/quizmaster.mjs", "convert", await file.path(), "--to", "json"];
  const { stdout } = spawnSync(process.execPath, command, { encoding: "utf8" });
  return { name: file.suggestedFilename(), quizzes: JSON.parse(stdout).quizzes };
}

test("a teacher sees what each format loses, and exports a quiz and then the library", async ({
  page,
  author,
}) => {
  const sum = { text: "=1+1 gives?", answer: "2", wrong: ["11", "007"], note: "A formula." };
  const typed = { text: "What is the capital of Peru?", answer: "Lima" };
  const id = author.addQuiz({ name: "Blåbær", questions: [sum, typed] });
  author.addQuiz({ name: "Capitals", questions: [typed] });

  await page.goto(`/quizmaster/quiz/${id}`);
  await page.getByRole("link", { name: "Export" }).click();
  const kahoot = page.getByRole("region", { name: "Kahoot sheet" });
  await expect(kahoot).toContainText("1 note is left out.");
  await kahoot.getByText("1 of 2 questions does not fit").click();
  await expect(kahoot.getByRole("listitem")).toContainText("Question 2 It has no wrong answers");
  await page.setViewportSize({ width: 360, height: 640 });
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  expect(await downloaded(page, "CSV")).toMatchObject({
    name: "Blåbær.csv",
    quizzes: [{ questions: [sum, typed] }],
  });

  await page.goto("/quizmaster");
  await page.getByRole("link", { name: "Export the whole library" }).click();
  expect(await downloaded(page, "Excel workbook")).toMatchObject({
    name: "Quizmaster library.xlsx",
    quizzes: [{ name: "Blåbær", questions: [sum, typed] }, { name: "Capitals" }],
  });
});
