import { ScratchClass } from "@/testing/class";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "../support/test";

const QUESTIONS = [
  { text: "What is the capital of Peru?", answer: "Lima" },
  { text: "Name the gas that plants take in.", answer: "Carbon dioxide", marks: 2 },
  { type: "open" as const, text: "Draw a leaf.", answer: "A leaf with veins.", marks: 12 },
];

test("a printed test's marks are typed in, outlast a lost network and reach the markbook", async ({
  page,
  db,
  author,
}) => {
  const { id: classId } = new ScratchClass(db, author.id, ["Sam", "Jo", "Mia", "Ada"]);
  const quizId = author.addQuiz({ name: "Plants", questions: QUESTIONS });
  const cell = (name: string, number: number) => page.getByLabel(`${name}, question ${number},`);
  const totals = page.locator("tbody td:last-child");
  await page.goto(`/quizmaster/quiz/${quizId}/print`);
  await page.getByRole("link", { name: "Enter paper marks" }).click();
  await page.getByRole("button", { name: "Enter the marks: 7B" }).click();

  await expect(cell("Ada", 1)).toBeFocused();
  await page.keyboard.type("13");
  await expect(cell("Ada", 2)).toHaveAccessibleDescription("3 is too high. The most is 2.");
  await expect(page.getByText("Carbon dioxide")).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.type("215");
  await expect(cell("Ada", 3)).toHaveValue("");
  await page.keyboard.type("11");

  await page.route("**/api/rooms/*/paper", (route) => route.abort());
  await page.keyboard.type("02");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("17\n\n");
  await cell("Sam", 1).evaluate((input) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "1\t0\t4\r\n");
    input.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  });
  await expect(page.getByText("Reconnecting…")).toBeVisible();
  await page.reload();
  await expect(totals).toHaveText(["14", "8", "Absent", "5"]);
  await page.unroute("**/api/rooms/*/paper");
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();

  await page.setViewportSize({ width: 360, height: 640 });
  await cell("Sam", 2).click();
  await page.getByRole("button", { name: "Clear row" }).click();
  await page.getByLabel("Add a guest").fill("Kim");
  await page.keyboard.press("Enter");
  await expect(cell("Kim", 1)).toBeFocused();
  await page.keyboard.type("1212");
  await expect(totals).toHaveText(["14", "8", "Absent", "Absent", "15"]);
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  await expectNoSidewaysScroll(page);

  await page.goto(`/quizmaster/classes/${classId}/markbook`);
  await expect(page.getByRole("row", { name: /^Ada/ })).toContainText("14");
  await expect(page.getByRole("row", { name: /^Sam/ })).toContainText(/absent/i);
});
