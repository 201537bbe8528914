import type { Page } from "@playwright/test";
import { expect } from "./test";

/** Opens the editor, and waits for the look-up that it makes once its script is running. */
export async function openEditor(page: Page, quizId: string) {
  const running = page.waitForResponse(`**/api/quizzes/${quizId}/edits`);
  await page.goto(`/quizmaster/quiz/${quizId}`);
  await running;
}

export const rows = (page: Page) =>
  page.getByRole("list", { name: "Questions" }).getByRole("listitem");
export const row = (page: Page, number: number) =>
  page.getByRole("button", { name: `Edit question ${number}:` });
export const status = (page: Page) => page.getByRole("status", { name: "Saving" });
export const expectSaved = (page: Page) => expect(status(page)).toHaveText("Saved");
export const field = (page: Page, name: string, form = "New question") =>
  page.getByRole("form", { name: form }).getByRole("textbox", { name, exact: true });
