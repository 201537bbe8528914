import type { Page } from "@playwright/test";
import sharp from "sharp";
import { contentOf } from "@/lib/quiz/quiz";
import { listQuestions } from "@/lib/server/quiz/questions";
import { SCIENCE_TEST } from "@/testing/science-test";
import { expectSaved, field, openEditor, row, rows } from "../support/editor";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "../support/test";

const paste = (page: Page, text: string) =>
  page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    document.activeElement.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);

test("a test with every type is written by keyboard, tried and dragged into order", async ({
  page,
  author,
  db,
}) => {
  const id = author.addQuiz({ name: "Science", questions: [] });
  const { keyboard } = page;
  const ask = async (at: number, key?: number) => {
    await keyboard.insertText(SCIENCE_TEST[at].text);
    if (key) await keyboard.press(`Alt+${key}`);
  };
  await openEditor(page, id);
  await ask(0);
  await keyboard.type("\ncarbon dioxide\n\n");
  await ask(1);
  await keyboard.type("\nmelts\nboils\n\n");
  await ask(2);
  await keyboard.type(" [2]\n8 m/s\n\n");
  await ask(3, 5);
  await keyboard.type("\ncopper\nzinc\n\nsulfur\nne");
  await page.reload();
  await expect(field(page, "Wrong choice 2")).toBeFocused();
  await keyboard.type("on\n\n");
  await ask(4, 6);
  await keyboard.press("Enter");
  await paste(page, "1. Mercury\n2. Earth\n3. Jupiter\n4. Neptune\n");
  await keyboard.type("\n\n");
  await ask(5, 7);
  await keyboard.type("\nforce\nnewton\n");
  await paste(page, "energy\tjoule\ncurrent\tampere");
  await expectAccessible(page);
  await keyboard.type("\n\nwatt\n\n");
  await ask(6, 3);
  await keyboard.type("\nwater");
  for (const next of ["moisture\noxygen", "air\nwarmth", "a suitable temperature"]) {
    // The button beside a point opens its keywords, which come after the button that removes it.
    for (const key of ["Tab", "Enter", "Tab", "Tab"]) await keyboard.press(key);
    await keyboard.type(next);
  }
  await expect(page.getByText("2 marks, for any 2 of 3 points")).toBeVisible();
  await keyboard.type("\n\n");
  await ask(7, 4);
  await keyboard.type(`\n${SCIENCE_TEST[7].answer}\n\n`);
  await expect(page.getByText("8 questions")).toBeVisible();
  await expect(page.getByText("14 marks")).toBeVisible();
  await expectSaved(page);
  expect(listQuestions(db, id).map(contentOf)).toEqual(SCIENCE_TEST.slice(0, 8));

  await row(page, 2).press("t");
  const trial = page.getByRole("group", { name: "Try an answer" });
  await expect(trial.getByRole("textbox").first()).toBeFocused();
  await keyboard.type("melts\nfreezes\n");
  await expect(trial).toContainText(/1 of 2 marks.*boils/);
  await keyboard.press("Escape");

  await row(page, 3).press("t");
  await page.getByRole("textbox", { name: "Try an answer" }).fill("8");
  await keyboard.press("Enter");
  await expect(page.getByText(/^Partly right.*1 of 2 marks/)).toBeVisible();
  await keyboard.press("Escape");

  await row(page, 1).dragTo(row(page, 3), { targetPosition: { x: 99, y: 35 } });
  await expect(row(page, 3)).toContainText("carbon dioxide");
  await expect(rows(page).getByRole("form")).toHaveCount(0);
});

test("Try offers the choices that players get, and opens with its button on the screen", async ({
  page,
  author,
}) => {
  await page.setViewportSize({ width: 1366, height: 500 });
  await openEditor(page, author.addQuiz({ name: "Science", questions: SCIENCE_TEST }));
  const trial = page.getByRole("group", { name: "Try an answer" });
  const markIt = trial.getByRole("button", { name: "Mark it" });
  await page.getByRole("button", { name: "Try an answer to question 6" }).click();
  await expect(trial.getByRole("button", { name: "joule" })).toBeVisible();
  await expect(markIt).toBeInViewport({ ratio: 1 });
  await page.getByRole("button", { name: "Try an answer to question 10" }).click();
  await trial.getByText("nucleus").click();
  await markIt.click();
  await expect(trial).toContainText("1 of 1 mark.");
});

test("a diagram is labelled on a phone, by pointer and by key", async ({ page, author, db }) => {
  const id = author.addQuiz({ name: "Plants", questions: [] });
  await page.setViewportSize({ width: 360, height: 640 });
  await openEditor(page, id);
  await page.keyboard.insertText("Label the plant.");
  const create = { width: 400, height: 200, channels: 3, background: "teal" } as const;
  const buffer = await sharp({ create }).png().toBuffer();
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "a.png", mimeType: "image/png", buffer });
  await field(page, "What the picture shows").fill("A plant");
  await page.getByRole("button", { name: "Put numbers on the picture" }).click();
  const board = page.getByRole("img", { name: "A plant" }).locator("..");
  const { width, height } = await board.boundingBox();
  await board.click({ position: { x: width / 4, y: height / 4 } });
  await page.keyboard.type("leaf");
  await page
    .getByRole("button", { name: /^Number 1, / })
    .dragTo(board, { targetPosition: { x: width * 0.75, y: height / 4 } });
  await page.getByRole("button", { name: "Add a number" }).press("Enter");
  await page.keyboard.press("Shift+ArrowDown");
  await page.keyboard.type("\nroot");
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.keyboard.type("\n\n");
  await expect(row(page, 1)).toContainText("(1) leaf (2) root");
  await expectSaved(page);
  expect(listQuestions(db, id)[0].parts).toEqual([
    { answer: "leaf", spot: { x: expect.closeTo(0.75, 1), y: expect.closeTo(0.25, 1) } },
    { answer: "root", spot: { x: 0.5, y: 0.6 } },
  ]);
});
