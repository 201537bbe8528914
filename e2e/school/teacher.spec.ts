import { transaction } from "@/lib/server/database";
import { hashOf } from "@/lib/server/ids";
import { addPupil } from "@/lib/server/school/room/pupils";
import { findRoom } from "@/lib/server/school/room/rooms";
import { CAPITALS, ScratchRoom } from "@/testing/room";
import { SCIENCE_TEST } from "@/testing/science-test";
import { groups } from "@/lib/server/tables/play";
import { classes, rooms } from "@/lib/server/tables/school";
import { TeacherPage } from "../support/teacher";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "../support/test";

const PHONE = { width: 360, height: 640 };

test.use({ timezoneId: "Europe/Oslo" });

test("a room opens with two presses, becomes homework, is run again and is deleted", async ({
  page,
  db,
  author,
}) => {
  const teacher = new TeacherPage(page);
  const stored = () => findRoom(db, teacher.roomId, Date.now());
  author.addQuiz({ name: "Capitals", isOpen: true, marking: "forgiving", questions: CAPITALS });
  await page.goto("/quizmaster");
  await page.getByRole("link", { name: "Open a room: Capitals" }).click();
  await expect(page.getByRole("radio", { name: "Race" })).toBeChecked();
  await teacher.button("Open the room").dblclick();
  await expect(teacher.clock).toHaveText("1:00");
  expect(db.select().from(rooms).all()).toHaveLength(1);
  expect(stored()?.state.settings.marking).toBe("forgiving");
  const code = await teacher.code();
  await teacher.button("Make it private").click();
  await expect(page.getByText("pupils can see its answers")).toBeHidden();

  await page.getByRole("link", { name: "Change options" }).click();
  await expect(teacher.button("Save")).toBeEnabled();
  await page.getByRole("radio", { name: "Homework" }).check();
  await expect(page.getByText("No time limit")).toBeVisible();
  await expect(page.getByText("time zone: Europe/Oslo")).toBeVisible();
  await expect(page.getByRole("link", { name: "Print the sheet" })).toBeVisible();
  const closes = page.getByLabel("Closes", { exact: true });
  await closes.fill("2020-01-01T08:00");
  await teacher.button("Save").click();
  await expect(closes).toHaveAccessibleDescription(/must be in the future/);
  await expectAccessible(page);
  await page.setViewportSize(PHONE);
  await expectNoSidewaysScroll(page);
  await closes.fill("2099-07-01T08:00");
  await teacher.button("Save").click();

  await expect(teacher.phase).toHaveText("Under way");
  expect(await teacher.code()).toBe(code);
  expect(stored()?.state.closesAt).toBe(Date.parse("2099-07-01T06:00Z"));
  await expect(page.getByText("works only on this network")).toBeVisible();
  await expect(page.getByLabel("Link for pupils")).toHaveValue(
    new URL(`/join/${teacher.roomId}`, page.url()).href,
  );
  await teacher.button("Copy the link").click();
  await expect(page.getByText("The link is copied.")).toBeVisible();
  await teacher.button("Move the closing time").click();
  await closes.fill("2099-07-02T09:30");
  await teacher.button("Save").click();
  await expect(teacher.controls).toContainText("Closes 2 July 2099 at 09:30");
  await expectNoSidewaysScroll(page);

  await page.getByRole("link", { name: "Rooms", exact: true }).click();
  await page.getByRole("link", { name: "Run again: Capitals" }).click();
  await page.getByText("More options").click();
  await page.getByLabel("Name of the room").fill("");
  await page.getByRole("radio", { name: "Times tables" }).check();
  await expect(page.getByRole("group", { name: "Marking" })).toBeHidden();
  await page.getByRole("checkbox", { name: "7" }).check();
  await expect(page.getByRole("link", { name: "Print the sheet" })).toHaveAttribute(
    "href",
    "/spacemaths/worksheet?tables=7",
  );
  await teacher.button("Open the room").click();
  await expect(page.getByRole("heading", { name: "Times table 7" })).toBeVisible();

  await page.getByRole("link", { name: "Rooms", exact: true }).click();
  await expect(page.getByRole("listitem")).toHaveText([/Times table 7/, /Capitals/]);
  await expectNoSidewaysScroll(page);
  for (const name of ["Capitals", "Times table 7"]) {
    await teacher.button(`Delete: ${name}`).click();
    await teacher.button("Delete for good").click();
    await expect(teacher.dialog).toBeHidden();
  }
  await expect(page.getByRole("heading", { name: "No rooms yet" })).toBeVisible();
});

test("a quiz with marks opens as a test, and says what a race would leave out", async ({
  page,
  db,
  author,
}) => {
  const teacher = new TeacherPage(page);
  const way = (name: string) => page.getByRole("radio", { name, exact: true });
  const quizId = author.addQuiz({ name: "Science", questions: SCIENCE_TEST });
  author.addQuiz({ name: "Essay", questions: [{ type: "open", text: "Why?", answer: "So." }] });
  await page.goto(`/quizmaster/rooms/new?quiz=${quizId}`);
  await expect(way("Test")).toBeChecked();
  await expect(way("Test")).toHaveAccessibleDescription(/12 questions · 18 marks/);
  await expect(way("Race")).toHaveAccessibleDescription(/are left out/);
  await way("Race").check();
  await page.getByLabel("Quiz", { exact: true }).selectOption("Essay (1)");
  await expect(way("Race")).toBeDisabled();
  await expect(way("Test")).toBeChecked();

  await teacher.openTest("Science", { minutes: 40 });
  await page.getByRole("link", { name: "Change options" }).click();
  await expect(page.getByLabel("Time limit in minutes")).toHaveValue("40");
  await page.getByText("More options").click();
  await way("Shuffled for each pupil").check();
  await page.getByLabel("How many questions").fill("0");
  await page.getByText("More options").click();
  await teacher.button("Save").click();
  await expect(page.getByLabel("How many questions")).toBeFocused();
  await page.getByLabel("How many questions").fill("");
  await teacher.button("Save").click();
  await expect(teacher.clock).toHaveText("40:00");
  expect(findRoom(db, teacher.roomId, Date.now())?.state).toMatchObject({
    task: { kind: "test", isShuffled: true, questions: { length: 12 } },
    settings: { reveal: "onRelease", scoreboard: "nobody" },
  });
});

test("the teacher follows a class, mends what went wrong and ends the room", async ({
  page,
  db,
  author,
  server,
  request,
}) => {
  // A minute and a half ago Jo began, fell silent, and answered after the time was up.
  const { room, sam } = transaction(db, () => {
    db.insert(groups).values({ id: "5b", kind: "class", createdAt: 0 }).run();
    db.insert(classes).values({ id: "5b", ownerId: author.id, name: "5B" }).run();
    for (const name of ["Jo", "Sam", "Mia"]) addPupil(db, "5b", name, name.toUpperCase(), 0);
    const plan = { classId: "5b", seconds: 60 };
    const twins = ["Peru", "the Incas' land"].map((text) => ({ text, answer: "Lima" }));
    const room = new ScratchRoom(db, author.id, plan, twins, Date.now() - 90_000).start();
    const jo = room.join("Jo").begin();
    room.now += 75_000;
    jo.move({ type: "answer", question: 0, typed: "Lima" });
    return { room, sam: room.join("Sam", hashOf("tablet")) };
  });
  const asSam = (data: object) =>
    request.post(`${server.loopback}/api/rooms/${room.id}/pupils/${sam.playerId}`, {
      headers: { cookie: "quizmaster.device=tablet" },
      data,
    });
  const teacher = new TeacherPage(page);
  await teacher.visit(room.id);
  await expect(page.getByRole("region", { name: "Missing from" })).toContainText("Mia");
  await expect(teacher.connection("Sam", "Offline")).toBeVisible();
  const samsPlace = await teacher.row("Sam").boundingBox();

  await teacher.openPupil("Sam");
  await teacher.dialog.getByLabel("Name", { exact: true }).fill("Jo");
  const { view } = await (await asSam({ type: "begin", number: 1 })).json();
  const move = { type: "answer", question: 0, typed: "Lima" };
  await asSam({ type: "quiz", attemptId: view.attempt.id, move });
  await expect(page.getByText("1 playing, 1 finished")).toBeVisible();
  await teacher.button("Rename").click();
  await expect(teacher.dialog).toContainText("Another pupil is called Jo.");
  await teacher.button("Done").click();
  await expect(teacher.row("Sam")).toContainText("1/2");
  await expect(teacher.connection("Sam", "Connected")).toBeVisible();
  await expectAccessible(page);

  await teacher.countLate("Jo");
  await teacher.giveBack("Jo");
  expect(await teacher.row("Sam").boundingBox()).toEqual(samsPlace);
  await teacher.allow("Sam", "1.5 times the time");
  expect(await teacher.personalCode("Sam")).toBe(room.view.pupils[1]?.seatCode);
  await expect(page.getByRole("main")).not.toContainText(/Lima|point|1\.5/);
  await page.getByLabel("Show scores").check();
  await page.getByLabel("Show allowances").check();
  await expect(teacher.row("Jo")).toContainText("1 point");
  await expect(teacher.row("Sam")).toContainText("1.5 × time");

  await page.setViewportSize(PHONE);
  await teacher.rename("Sam", "Sam K");
  await teacher.remove("Sam K");
  await teacher.button("Undo").click();
  await expect(teacher.rows).toHaveText([/Jo/, /Sam K/]);
  await teacher.pause();
  await teacher.button("+30 s").click();
  await teacher.button("Lock").click();
  await expect(teacher.button("Unlock")).toBeVisible();
  await expect.poll(() => room.current.state).toMatchObject({ addedMs: 30_000, isLocked: true });
  await expectNoSidewaysScroll(page);

  await page.route("**/api/rooms/*", (route) => route.abort(), { times: 1 });
  await teacher.button("Carry on").click();
  await expect(page.getByText("The server did not answer.")).toBeVisible();
  await teacher.carryOn();
  await teacher.button("End").click();
  await expect(teacher.dialog).toContainText("2 pupils are still playing.");
  await teacher.button("End the room").click();
  await expect(teacher.phase).toHaveText("Ended");
});
