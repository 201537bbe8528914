import { quizIdsIn } from "@/lib/school/activity/task";
import { ScratchRoom } from "@/testing/room";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "../support/test";

const WORDINGS = { Tulipland: 1, "The low countries": 1, Flanders: 0 };

test("an author sees the rulings that a class left, tries them and removes them", async ({
  page,
  context,
  db,
  author,
}) => {
  const room = new ScratchRoom(
    db,
    author.id,
    { asTest: true },
    undefined,
    Date.now() - 5000,
  ).start();
  for (const [at, [typed, marks]] of Object.entries(WORDINGS).entries()) {
    room.join(`Pupil ${at}`).begin().save(0, typed);
    room.rule("Amsterdam", typed, marks);
  }
  room.teacher({ type: "end" });
  await page.goto(`/quizmaster/quiz/${quizIdsIn(room.current.state.task).join()}`);
  const [link, dialog] = [
    page.getByRole("button", { name: /rulings? on question 1/ }),
    page.getByRole("dialog"),
  ];
  await expect(link).toHaveText("3 rulings");
  await page.getByRole("button", { name: "Try an answer to question 1" }).click();
  await page.keyboard.type("tulipland\n");
  await expect(page.getByText("as you marked it before").first()).toBeVisible();

  await page.setViewportSize({ width: 360, height: 640 });
  await link.click();
  await expect(dialog.getByRole("listitem").first()).toContainText("FlandersRejected");
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  const remove = dialog.getByRole("button", { name: "Remove the ruling on Flanders" });
  await context.setOffline(true);
  await remove.click();
  await expect(dialog.getByRole("alert")).toBeVisible();
  await context.setOffline(false);
  await remove.dblclick();
  await expect(dialog.getByRole("listitem")).toHaveCount(2);
  await dialog.getByRole("button", { name: "Remove all…" }).click();
  await dialog.getByRole("button", { name: "Remove all", exact: true }).click();
  await expect(dialog).toContainText("No rulings are kept with this question.");
  await page.keyboard.press("Escape");
  await expect(link).toBeHidden();
});
