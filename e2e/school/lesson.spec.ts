import { ScratchRoom } from "@/testing/room";
import { Pupil } from "../support/pupil";
import { answerTo } from "../support/show";
import { TeacherPage } from "../support/teacher";
import { expect, expectAccessible, numberedQuestions, test } from "../support/test";

const PHONE = { viewport: { width: 360, height: 640 } };

test("a lesson outlasts lost Wi-Fi, a change of device, a proxy and a killed server", async ({
  page,
  author,
  server,
  newDevice,
}) => {
  test.slow();
  author.addQuiz({ name: "Things", questions: numberedQuestions(3) });
  const teacher = new TeacherPage(page);
  await teacher.openRoom("Things");
  const code = await teacher.code();
  const wall = await newDevice();
  await wall.goto(await teacher.projectorPath());
  await expect(wall.getByText(`${server.address}/join`)).toBeVisible();
  await expect(wall.getByText(code)).toBeVisible();
  await wall.getByText("Nobody can get in?").click();
  await expect(wall.getByText(/firewall/)).toBeVisible();
  await expectAccessible(wall);

  const [jo, sam, ming] = await Promise.all(
    [1, 2, 3].map(async () => new Pupil(await newDevice(PHONE))),
  );
  await sam.page.clock.setFixedTime(new Date("2001-01-01"));
  // As a buffering proxy does: the stream is neither answered nor refused.
  await ming.page.route("**/api/rooms/**", async (route) => {
    if (route.request().resourceType() !== "eventsource") await route.continue();
  });
  await Promise.all([jo.join(code, "Jo"), sam.join(code, "Sam"), ming.join(code, "李明")]);
  await expect(wall.getByRole("heading", { name: "3 have joined" })).toBeVisible();
  const samsCode = await sam.personalCode();
  await teacher.start();

  await test.step("Jo answers with no network, and gets the time back", async () => {
    const asked = await jo.question();
    await jo.page.context().setOffline(true);
    await jo.type(answerTo(asked));
    await expect(jo.page.getByText(/is kept/)).toBeVisible();
    await expect(sam.clock).toHaveText(/^(1:00|0:[1-5]\d)$/);
    await sam.answer(answerTo);
    await ming.answer("Holland");
    await expect(teacher.connection("Jo", "Offline")).toBeVisible({ timeout: 20_000 });
    await jo.page.context().setOffline(false);
    await expect(jo.score).toHaveText("1");
    await teacher.giveBack("Jo");
  });

  const tablet = new Pupil(await newDevice());
  await test.step("Sam goes on at another device", async () => {
    const asked = await sam.question();
    await sam.page.close();
    await tablet.resume(code, samsCode);
    await expect(tablet.heading).toHaveText(asked);
    await expect(tablet.score).toHaveText("1");
  });

  await test.step("the teacher's pause reaches a page that can only poll", async () => {
    await teacher.pause();
    await expect(ming.field).toBeHidden();
    await expect(wall.getByText("Paused")).toBeVisible();
    await teacher.carryOn();
    await expect(ming.field).toBeVisible();
  });

  await test.step("the server is killed with an answer on its way", async () => {
    const [josQuestion, samsQuestion] = [await jo.question(), await tablet.question()];
    await server.stop("SIGKILL");
    await jo.type(answerTo(josQuestion));
    await server.start();
    for (const pupil of [jo, tablet, ming]) await pupil.button("Carry on").click();
    await expect(jo.score).toHaveText("2");
    await expect(tablet.heading).toHaveText(samsQuestion);
    await expect(tablet.score).toHaveText("1");
  });

  const board = wall.getByRole("list", { name: "Scoreboard" }).getByRole("listitem");
  await expect(board).toHaveText(["1 Jo 2", "2 Sam 1"]);
  expect(await wall.content()).not.toMatch(/zqplain|Holland/);
  await jo.answer(answerTo);
  await tablet.answer(answerTo);
  await teacher.end();
  await expect(wall.getByRole("list", { name: "Podium" }).getByRole("listitem")).toHaveText([
    /Jo.*3 of 3/,
    /Sam.*2 of 3/,
  ]);
  await expect(ming.marks).toContainText("0");
  expect(await jo.page.content()).not.toContain("Holland");
});

test("a hidden tab gives up its stream, and catches up when it is shown", async ({
  page,
  author,
  db,
  newDevice,
}) => {
  const room = new ScratchRoom(db, author.id, {}, undefined, Date.now());
  const teacher = new TeacherPage(page);
  await teacher.visit(room.id);
  const jo = await new Pupil(await newDevice(PHONE)).join(room.current.code, "Jo");
  const setHidden = (value: boolean) =>
    jo.page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await expect(teacher.connection("Jo", "Connected")).toBeVisible();
  await setHidden(true);
  await expect(teacher.connection("Jo", "Offline")).toBeVisible();
  await teacher.rename("Jo", "Joanna");
  await expect(teacher.row("Joanna")).toBeVisible();
  await expect(jo.page.getByText("Joanna")).toHaveCount(0);
  await setHidden(false);
  await expect(jo.page.getByText("Joanna").first()).toBeVisible();
  await expect(teacher.connection("Joanna", "Connected")).toBeVisible();
});

test("a question dropped in mid-round leaves the screen, and takes its half-typed answer along", async ({
  page,
  author,
  db,
  newDevice,
}) => {
  const room = new ScratchRoom(db, author.id, {}, undefined, Date.now() - 10_000).start();
  const jo = await new Pupil(await newDevice(PHONE)).join(room.current.code, "Jo");
  await jo.start();
  const asked = await jo.question();
  await page.goto(`/quizmaster/rooms/${room.id}/results`);
  await page.getByRole("region", { name: "Questions", exact: true }).getByText(asked).click();
  const dropped = jo.page.getByText("Your teacher took that question out");
  await jo.field.fill("Half an ans");
  const dropping = page.getByRole("button", { name: "Drop this question" }).click();
  while (!(await dropped.isVisible())) await jo.page.keyboard.press("w");
  await Promise.all([dropping, jo.page.keyboard.type("er\n")]);
  await expect(jo.heading).not.toHaveText(asked);
  await expect(jo.field).toHaveValue("");
  await expect(jo.page.getByText("1 of 2")).toBeVisible();
  await expect(dropped).toBeVisible();
});
