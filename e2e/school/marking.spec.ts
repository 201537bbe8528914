import { ScratchRoom } from "@/testing/room";
import { SCIENCE_ANSWERS, SCIENCE_TEST } from "@/testing/science-test";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "../support/test";

const CHANGES: Record<string, Record<number, string[]>> = {
  Jo: { 1: ["meltz", "boils"], 7: ["Use the same amount of water."] },
  Kim: { 1: ["meltz", "freezes"], 2: [], 7: ["Wipe the table."] },
  Sam: { 6: ["It needs water."], 7: ["You use the same amount of water"] },
  Ali: { 7: ["I would use the same amount of water."] },
};

test("a teacher marks a test at the desk, and loses nothing to a dropped network", async ({
  page,
  context,
  db,
  author,
}) => {
  const plan = { asTest: true, seconds: null, reveal: "onRelease" as const };
  const room = new ScratchRoom(db, author.id, plan, SCIENCE_TEST, Date.now() - 5000).start();
  for (const [name, changes] of Object.entries(CHANGES)) {
    const pupil = room.join(name).begin();
    SCIENCE_ANSWERS.forEach((right, at) => pupil.save(at, ...(changes[at] ?? right)));
  }
  room.teacher({ type: "end" });
  await page.goto(`/quizmaster/rooms/${room.id}/results`);
  const row = (name: string) => page.getByRole("row").filter({ hasText: name });
  const dialog = page.getByRole("dialog");
  const answers = dialog.getByRole("blockquote");
  /** A key is ignored until there has been time to see the answers. */
  async function give(key: string): Promise<void> {
    await expect(dialog.getByRole("button", { name: "0 marks" })).toBeEnabled();
    await page.keyboard.press(key);
  }
  await expect(row("Jo")).toContainText("2 to mark");

  await page.getByRole("button", { name: "Mark question 8" }).click();
  await expect(dialog).toContainText("Model answer: Change only the brand");
  await expect(answers).toHaveCount(3);
  await expect(answers.first().locator("mark")).toContainText(["water"]);
  await expect(dialog).not.toContainText("Sam");
  await dialog.getByLabel("Names").check();
  await expect(dialog).toContainText("Sam");
  await expect(dialog.getByRole("button", { name: "0 marks" })).toBeEnabled();
  await page.keyboard.type("xx");
  await expect(dialog.getByRole("button", { name: "Split off" }).nth(1)).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(answers).toHaveCount(2);
  await page.keyboard.press("u");
  await expect(answers).toHaveCount(3);
  await dialog.getByRole("button", { name: "1 mark" }).dblclick();
  await expect(answers).toHaveText(["Wipe the table."]);
  await expect(row("Ali")).toContainText("18 / 18");
  await expectAccessible(page);

  await context.setOffline(true);
  await page.keyboard.press("u");
  await expect(answers).toHaveCount(3);
  await give("1");
  await expect(answers).toHaveText(["Wipe the table."]);
  await page.keyboard.type("wName 1 thing to keep the same.\n");
  await give("0");
  await expect(dialog).toContainText("4 changes are not sent yet");
  await dialog.getByRole("button", { name: "Next: Question 2, gap 1" }).click();
  await expect(answers).toHaveText(["meltz"]);
  await give("v");
  await page.keyboard.press("Enter");
  await expect(dialog.getByLabel("Comment for all 2 pupils")).toHaveValue(/^Name 1 thing/);
  await give("0");
  await expect(dialog).toContainText("Every answer is marked.");
  await context.setOffline(false);
  await expect(dialog.getByRole("button", { name: "Release marks" })).toBeVisible();

  await dialog.getByRole("button", { name: "Marked (4)" }).click();
  await dialog.getByRole("button", { name: "Change: meltz" }).click();
  await give("1");
  await dialog.getByRole("button", { name: "To mark (0)" }).click();
  await dialog.getByRole("button", { name: "Release marks" }).click();
  const asking = page.getByRole("dialog", { name: "Release the marks?" });
  await asking.getByRole("button", { name: "Release marks" }).click();
  await dialog.getByRole("button", { name: "Done" }).click();
  await expect(page.getByText("The marks are released.")).toBeVisible();

  await row("Jo").getByRole("button", { name: "2 out of 2: meltz; boils" }).click();
  await expect(dialog).toContainText("18 out of 18");
  await dialog.getByRole("button", { name: "Add as a keyword" }).click();
  await expect(dialog).toContainText("It is a keyword in your quiz.");
  await dialog.getByRole("button", { name: "0 marks" }).click();
  await expect(dialog).toContainText("These marks for Jo outweigh your ruling for everyone");
  await dialog.getByRole("button", { name: "Undo", exact: true }).click();
  await expect(dialog).toContainText("18 out of 18");
  await page.keyboard.press("Escape");

  await page.setViewportSize({ width: 360, height: 640 });
  await row("Sam").getByRole("button", { name: "17 / 18" }).click();
  await dialog.getByLabel("warmth").check();
  await expect(dialog).toContainText("18 out of 18");
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.keyboard.press("Escape");

  await page.getByRole("link", { name: "Kim" }).click();
  const slip = page.getByRole("region", { name: "Slip for Kim" });
  await expect(slip).toContainText("14 out of 18");
  await expect(slip).toContainText("Name 1 thing to keep the same.");
  await expect(slip).toContainText("meltz: Name 1 thing");
  await expect(slip).not.toContainText("Provisional");
  // The slip is whole as it is sent, with no stand-in that a script replaces later.
  const sent = await page.evaluate(async () => (await fetch(location.href)).text());
  expect(sent).toContain("of these points");
  expect(sent).not.toContain("<!--$?-->");
});

test("an answer with two gaps in doubt waits once, and says why", async ({ page, db, author }) => {
  const plan = { asTest: true, seconds: null };
  const room = new ScratchRoom(db, author.id, plan, SCIENCE_TEST, Date.now() - 5000).start();
  room.join("Jo").begin().save(1, "meltts", "boills");
  room.teacher({ type: "end" });
  await page.goto(`/quizmaster/rooms/${room.id}/results`);
  const toDecide = page.getByRole("region", { name: "For you to decide" });
  await expect(toDecide).toContainText("1 answer is waiting");
  await expect(page.getByRole("region", { name: "Pupils" })).toContainText("1 answer is waiting");
  await toDecide.getByRole("button", { name: "Mark question 2" }).click();
  await expect(page.getByRole("dialog")).toContainText("Check this: spelled differently");

  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Jo" }).click();
  const slip = page.getByRole("region", { name: "Slip for Jo" });
  await expect(slip).toContainText("0 out of 18");
  await expect(slip).toContainText("leaves out 1 answer, worth up to 2 marks");
});
