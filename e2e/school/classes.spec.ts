import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { transaction } from "@/lib/server/database";
import { erase } from "@/lib/server/school/classes/erasure";
import { joinAsGuest, ScratchClass } from "@/testing/class";
import { CAPITALS, ScratchRoom } from "@/testing/room";
import { Pupil } from "../support/pupil";
import { TeacherPage } from "../support/teacher";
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

test("a card opens the next room with one press, and removing and erasing show on every page", async ({
  page,
  author,
  db,
  newDevice,
}) => {
  const own = new ScratchClass(db, author.id, ["Ali Khan", "Sara Berg", "Tom Lee", "Uma Roy"]);
  const [ali, sara] = own.listed;
  const [earlier, room] = [own.room(Date.now() - 9000), own.room(Date.now() - 8000)];
  const [teacher, phone] = [new TeacherPage(page), new Pupil(await newDevice())];
  await phone.resume(earlier.current.code, ali.code);
  await phone.page.goto("/");
  await phone.page.getByLabel("Room code").fill(room.current.code);
  await phone.button("Join").click();
  await expect(phone.heading).toHaveText("Still Ali Khan?");
  await phone.button("Yes, that is me").click();
  await phone.expectSeated();

  room.now = Date.now();
  room.join("Tom");
  room.join("Sara").begin().play({ Peru: "Lima", Denmark: "Copenhagen", Amsterdam: "x" });
  await teacher.visit(room.id);
  await teacher.remove("Ali Khan");
  await expect(page.getByText("Ali Khan is removed from the room.")).toBeVisible();
  await expect(page.getByText("Not here yet (1)")).toBeVisible();
  await phone.page.reload();
  await phone.button("Yes, that is me").click();
  await expect(phone.heading).toHaveText("Hello, Ali Khan!");
  await expect(phone.page.getByText("I have a personal code")).toBeHidden();

  const other = await page.context().newPage();
  const markbook = `/quizmaster/classes/${own.id}/markbook`;
  const note = other.getByText("also counts pupils whose names have been erased");
  await other.goto(markbook);
  await expect(other.getByRole("row", { name: "Ali Khan" })).toContainText("Removed");
  await expect(note).toBeHidden();
  for (const { playerId } of [ali, sara])
    await erase(db, author.id, { of: "pupil", playerId }, Date.now());
  // Only a change that the server makes itself is announced to the live page.
  await new TeacherPage(other).visit(room.id);
  await other.getByRole("button", { name: "Lock" }).click();
  await expect(page.getByRole("main")).not.toContainText(/Sara|Ali Khan|Guest|Undo/);
  for (const path of [markbook, `${markbook}/print`]) {
    await other.goto(path);
    await expect(note.first()).toBeVisible();
  }
});
