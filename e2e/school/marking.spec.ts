import { ScratchRoom } from "@/testing/room";
import { SCIENCE_ANSWERS, SCIENCE_TEST } from "@/testing/science-test";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "../support/test";

const CHANGES: Record<string, Record<number, string[]>> = {
  Jo: { 1: ["thaws", "boils"], 7: ["Use the same amount of water."] },
  Kim: { 1: ["thaws", "freezes"], 2: [], 7: ["Wipe the table."] },
  Sam: { 6: ["It needs water."], 7: ["Cut them to one size."] },
};

test("a teacher marks a test by keyboard, and loses nothing to a dropped network", async ({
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
  await expect(row("Jo")).toContainText("16 / 181 to mark");
  await expect(page.getByRole("region", { name: "What to reteach" })).toContainText(
    "Gap 1 melts: 2 of 3 missed it. Instead: thaws (2 pupils)",
  );

  await page.getByRole("button", { name: "Mark question 8" }).click();
  await expect(dialog).toContainText("Model answer: Change only the brand");
  await expect(dialog).toContainText("Use the same amount of water.");
  await dialog.getByRole("button", { name: "1 mark" }).dblclick();
  await expect(dialog.getByRole("group", { name: /Kim: Wipe the table/ })).toBeFocused();
  await expectAccessible(page);
  await expect(row("Jo")).toContainText("17 / 18");
  await context.setOffline(true);
  for (const key of ["0", "1", "ArrowLeft", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await page.keyboard.type("Name 1 thing to keep the same.");
  await expect(dialog).toContainText("not sent yet");
  await page.keyboard.press("Escape");
  await expect(page.getByText("3 changes are not sent yet")).toBeVisible();
  await context.setOffline(false);
  await expect(row("Kim").getByRole("button", { name: /Wipe.*has a comment/ })).toBeVisible();

  await row("Jo").getByRole("button", { name: "1 out of 2: thaws; boils" }).click();
  await dialog.getByRole("button", { name: "Accept: thaws" }).click();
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
  await expect(toDecide.getByText("Check this: spelled differently")).toHaveCount(2);
  await expect(toDecide).toContainText("1 answer is waiting");
  await expect(page.getByRole("region", { name: "Pupils" })).toContainText("1 answer is waiting");
});
