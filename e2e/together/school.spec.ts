import { ScratchClass } from "@/testing/class";
import { ScratchRoom } from "@/testing/room";
import { NIGHT_ROUNDS, ScratchGame } from "@/testing/together";
import { expect, expectAccessible, test } from "../support/test";

test("a teacher opens a game in teams, and finds its marks in the markbook", async ({
  page,
  db,
  author,
}) => {
  const own = new ScratchClass(db, author.id, ["Annika", "Bodil"]);
  const [placesId] = Object.entries(NIGHT_ROUNDS).map(([name, questions]) =>
    author.addQuiz({ name, questions }),
  );
  await page.goto(`/quizmaster/rooms/new?quiz=${placesId}&class=${own.id}`);
  await page.getByRole("radio", { name: "Together" }).check();
  await page.getByRole("button", { name: "Add a round" }).click();
  await page.getByLabel("Round 2").selectOption({ label: "Space (3)" });
  await page.getByRole("button", { name: "Play Space earlier" }).click();
  await page.getByText("More options").click();
  await page.getByLabel("Play in teams").check();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Open the room" }).click();
  await expect(page).toHaveURL(/\/together\/[\w-]+$/);

  const roomId = page.url().split("/").at(-1) ?? "";
  await page.goto("/quizmaster/rooms");
  const game = ScratchGame.of(ScratchRoom.withId(db, roomId, Date.now()));
  const annika = game.join("Annika");
  game.host({ type: "dealTeams", names: ["Owls", "Bears"] });
  game.goTo("asking");
  annika.answer("Mars");
  game.goTo("reveal").host({ type: "end" });

  await page.getByRole("link", { name: "Results: Quiz" }).click();
  const row = (name: string) => page.getByRole("row").filter({ hasText: name });
  await expect(row("Annika (Owls)")).toContainText("1 / 1");
  await expect(row("Bears (team)")).toContainText("0 / 1");
  await page.getByRole("checkbox", { name: "Bodil" }).click();
  await row("Bodil (Bears)").getByRole("button", { name: "Left blank" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "1 mark" }).click();
  await page.keyboard.press("Escape");
  await expect(row("Bodil (Bears)")).toContainText("1 / 1");
  await expectAccessible(page);

  await page.goto(`/quizmaster/classes/${own.id}/markbook`);
  await expect(row("Annika").getByRole("cell")).toHaveText(["100%", "1 Owls"]);
  await expect(row("Bodil").getByRole("cell")).toHaveText(["100%", "1 Bears"]);
});
