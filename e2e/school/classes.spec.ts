import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { transaction } from "@/lib/server/database";
import { joinAsGuest } from "@/testing/class";
import { CAPITALS, ScratchRoom } from "@/testing/room";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "../support/test";

test.use({ timezoneId: "Pacific/Auckland", viewport: { width: 360, height: 640 } });

test("a teacher pastes a class, prints its cards, reads its markbook and erases it", async ({
  page,
  author,
  db,
  server,
}) => {
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  const follow = (name: string) => page.getByRole("link", { name, exact: true }).click();
  const dialog = page.getByRole("dialog");

  await page.goto("/quizmaster/classes");
  await page.getByLabel("Name of the class").fill("7B");
  const names = page.getByLabel("Pupils’ names");
  await names.fill("Name\n1. Berg, Quillon\n2. Jo\n\n3. Jo");
  await expect(page.getByText("More than one pupil has this name: Jo.")).toBeVisible();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await names.fill("Name\n1. Berg, Quillon\n2. Jo\n\n3. Jo L");
  await press("Create the class");
  await expect(page.getByRole("heading", { name: "3 pupils" })).toBeVisible();
  const classId = page.url().split("/").at(-1);

  // All at once, or the server would take a round from March for one that it had lost track of.
  transaction(db, () => {
    const room = new ScratchRoom(
      db,
      author.id,
      { classId },
      CAPITALS,
      Date.parse("2026-03-31T20:00Z"),
    ).start();
    room.join("Quillon", "phone").begin().play({ Peru: "Lima", Denmark: "Copenhagen" });
    joinAsGuest(room, "Joey").begin().play({ Peru: "Lima" });
    room.now = Date.now();
    room.teacher({ type: "end" });
  });

  await page.getByRole("group", { name: "Allowances for Jo L" }).getByLabel("1.5 × time").check();
  await press("Is on the list as…");
  await dialog.getByLabel("Pupil on the list").selectOption("Jo");
  await press("Move the marks");
  await expect(page.getByRole("heading", { name: "Guests" })).toBeHidden();
  await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(1);

  await follow("Code cards");
  await expect(page.getByRole("listitem").filter({ hasText: "Quillon Berg" })).toContainText(
    /personal code[\dA-Z]{6}/,
  );
  await expectNoSidewaysScroll(page);

  await follow("Markbook");
  await expect(page.getByRole("columnheader", { name: "Capitals" })).toContainText("Apr 1, 2026");
  await expect(page.locator("tbody tr")).toHaveText(["Jo33%1", "Jo L–Absent", "Quillon Berg67%2"]);
  const [file] = await Promise.all([page.waitForEvent("download"), follow("CSV")]);
  expect(readFileSync(await file.path(), "utf8")).toContain(
    "Date,,2026-04-01\r\nOut of,,3\r\nJo,33,1",
  );
  await page.getByLabel("To", { exact: true }).fill("2026-03-31");
  await press("Show");
  await expect(page.getByText("no rooms between these dates")).toBeVisible();
  await follow("All dates");
  await follow("A page per pupil");
  await expect(page.getByRole("article")).toContainText(["1 / 3", "Absent", "2 / 3"]);
  await expectNoSidewaysScroll(page);

  await follow("Pupils");
  await press("More for Quillon Berg");
  await press("Erase this pupil…");
  await expect(dialog).toContainText("This cannot be undone. The server’s own backups");
  db.$client.exec("begin; select * from players");
  await press("Erase for good");
  await expect(dialog.getByRole("alert")).toContainText("Not finished.");
  db.$client.exec("commit");
  await press("Try again");
  await press("OK");
  await expect(page.getByRole("heading", { name: "2 pupils" })).toBeVisible();
  for (const file of readdirSync(server.dataFolder).filter((name) => /\.db(-wal)?$/.test(name)))
    expect(readFileSync(join(server.dataFolder, file)).includes("Quillon")).toBe(false);

  await press("Delete the class…");
  await press("Delete for good");
  await press("OK");
  await expect(page.getByRole("heading", { name: "New class" })).toBeVisible();
  await expect(page.getByRole("link", { name: "7B" })).toBeHidden();
});
