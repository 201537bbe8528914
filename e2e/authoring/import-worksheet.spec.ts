import type { Page } from "@playwright/test";
import { listQuestions } from "@/lib/server/quiz/questions";
import { changeableBy, selectQuizzes } from "@/lib/server/quiz/quizzes";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "../support/test";

const WORKSHEET = `1. What is the capital of France?
Answer: Paris
Note: Lyon
2. What is the capital of Spain?
Answer: Madrid
Note: Seville
3. Which of these are rivers?
A) Nile
B) Everest
C) Seine
Answer: A, C`;

/** How many files and pastes the browser holds. */
const keptCount = (page: Page) =>
  page.evaluate(async () => {
    const resultOf = <Value>(request: IDBRequest<Value>) =>
      new Promise<Value>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await resultOf(indexedDB.open("quizmaster-imports"));
    return resultOf(database.transaction("contents").objectStore("contents").count());
  });

test("a teacher says what a worksheet's lines are, and a reload loses none of it", async ({
  page,
  author,
  db,
}) => {
  const press = (name: string) => page.getByRole("button", { name }).click();
  const box = page.getByLabel("Or paste your questions");
  await page.goto("/quizmaster/import");
  await box.fill(WORKSHEET);
  await press("Tick all that apply");
  await expect(page.getByRole("heading", { name: "3 questions are ready" })).toBeVisible();

  await page.getByRole("button", { name: "Lyon" }).press("Enter");
  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 640 });
  await expectNoSidewaysScroll(page);
  await press("These are wrong choices");
  await expect(page.getByText("2 lines now hold wrong choices.")).toBeInViewport();
  await press("Only this line");
  await expect(page.getByText("1 line now holds wrong choices.")).toBeVisible();

  await page.reload();
  await expect(box).toHaveValue(WORKSHEET);
  await press("Import 3 questions");
  await page.waitForURL("/quizmaster/quiz/*");
  const [quiz] = selectQuizzes(db, changeableBy(author.id));
  expect(listQuestions(db, quiz.id)).toMatchObject([
    { answer: "Paris", wrong: ["Lyon"] },
    { answer: "Madrid", wrong: [], note: "Seville" },
    { type: "choices", parts: [{ answer: "Nile" }, { answer: "Seine" }], wrong: ["Everest"] },
  ]);
  expect(await keptCount(page)).toBe(0);
});

test("a file with two readings waits for a choice, which is kept until signing out", async ({
  page,
  author,
}) => {
  await page.goto("/quizmaster/import");
  const picker = page.getByLabel("Choose a file");
  await expect(picker).toBeEnabled();
  await picker.setInputFiles({
    name: "Space.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("Red planet?\nVenus\nMars\nIo\n2\nOur star?\nSun\nVega\nRigel\n1"),
  });
  const readings = page.getByRole("group", { name: "Which reading is right?" });
  const store = page.getByRole("button", { name: "Import 2 questions" });
  await expect(store).toBeDisabled();
  await expectAccessible(page);
  await readings.getByRole("button", { name: "Answer: Io" }).click();
  await expect(store).toBeEnabled();

  await page.reload();
  await expect(readings.getByRole("button", { pressed: true })).toContainText("Answer: Io");
  await readings.getByRole("button", { name: "Answer: Mars" }).click();
  await expect(page.getByRole("button", { name: "Answer: Sun" })).toBeVisible();

  expect(await keptCount(page)).toBe(1);
  await page.getByRole("button", { name: author.name }).click();
  await page.getByRole("button", { name: "Sign out" }).click();
  await expect.poll(() => keptCount(page)).toBe(0);
});
