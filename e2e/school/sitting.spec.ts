import { ScratchRoom } from "@/testing/room";
import { SCIENCE_ANSWERS, SCIENCE_TEST } from "@/testing/science-test";
import { Pupil } from "../support/pupil";
import { TeacherPage } from "../support/teacher";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "../support/test";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

test("a pupil sits a test on a phone, partly offline, and reads it on another device", async ({
  page,
  author,
  db,
  newDevice,
}) => {
  test.slow();
  const plan = { asTest: true, seconds: 1800 };
  const room = new ScratchRoom(db, author.id, plan, SCIENCE_TEST, Date.now() - 5000).start();
  const { code } = room.current;
  const jo = new Pupil(await newDevice(PHONE));
  const phone = jo.page;
  await phone.goto("/join");
  await phone.getByLabel("Room code").fill(code);
  await jo.giveName("Jo");
  const next = () => jo.button("Next").tap();
  await expect(phone.getByText("18 marks")).toBeVisible();
  await jo.start();

  await test.step("a reload keeps the place and the last key press", async () => {
    await jo.field.fill("oxygen");
    await jo.button("Flag").tap();
    await next();
    await phone.getByRole("textbox").first().fill("melts");
    await phone.reload();
    await expect(phone.getByRole("textbox").first()).toHaveValue("melts");
    await expect(phone.getByText("Saved", { exact: true })).toBeVisible();
  });

  await test.step("after the browser's Back, one press leads to the same question", async () => {
    await phone.goBack();
    await expect(jo.button("I am Jo: back to Capitals")).toBeInViewport();
    await expectNoSidewaysScroll(phone);
    await jo.button("I am Jo: back to Capitals").tap();
    await expect(phone.getByRole("textbox").first()).toHaveValue("melts");
  });

  await test.step("a double tap moves one question, and two key presses move two", async () => {
    const expectAt = (number: number) =>
      expect(phone.getByRole("region", { name: `Question ${number} of 12` })).toBeVisible();
    await jo.button("Next").dblclick({ delay: 50 });
    await expectAt(3);
    await jo.button("Next").press("Enter");
    await jo.button("Next").press("Enter");
    await expectAt(5);
    for (const number of [4, 3, 2]) {
      await jo.button("Back").dblclick({ delay: 50 });
      await expectAt(number);
    }
  });

  await test.step("every type can be answered with no network", async () => {
    await phone.context().setOffline(true);
    await next();
    await jo.field.fill("8 m/s");
    await expect(phone.getByText("Not sent yet")).toBeVisible();
    await next();
    for (const metal of SCIENCE_ANSWERS[3]) await phone.getByText(metal, { exact: true }).tap();
    await next();
    for (const planet of SCIENCE_ANSWERS[4]) await jo.button(planet).tap();
    await next();
    for (const unit of SCIENCE_ANSWERS[5]) await jo.button(unit).tap();
    await next();
    for (const place of [6, 7, 8]) {
      await jo.field.fill(SCIENCE_ANSWERS[place][0]);
      await next();
    }
    await phone.getByText("nucleus").tap();
    await next();
    await jo.type("gravity");
    await jo.button("Finish").tap();
  });

  await test.step("the last look leads back to a flagged answer, and on to handing in", async () => {
    await expect(phone.getByRole("status").filter({ hasText: "Not answered" })).toHaveText(
      ["Not answered: question 12", "Partly answered: question 2", "Flagged: question 1"].join(""),
    );
    await expectAccessible(phone);
    await expectNoSidewaysScroll(phone);
    await jo.button("Question 1: Answered, flagged").tap();
    await jo.field.fill("carbon dioxide");
    await jo.button("All questions").tap();
    await jo.handIn();
    await expect(jo.heading).toHaveText("Handing in…");
    await phone.context().setOffline(false);
    await expect(phone.getByText("Your teacher has your 11 answers.")).toBeVisible();
    await expect(jo.marks).toBeHidden();
  });
  const personalCode = await phone.getByRole("definition").last().innerText();

  const teacher = new TeacherPage(page);
  await teacher.visit(room.id);
  await expect(teacher.row("Jo")).toContainText("Handed in");
  await teacher.button("Release marks").click();
  await expect(teacher.dialog).toContainText("1 answer is still waiting to be marked");
  await teacher.button("Release marks", teacher.dialog).click();
  await expect(teacher.button("Take the marks back")).toBeVisible();
  await expect(jo.marks).toHaveText("15 out of 18");

  const atHome = new Pupil(await newDevice());
  await atHome.page.goto("/");
  await atHome.page.getByLabel("Room code").fill(code);
  await atHome.button("Join").click();
  await atHome.page.waitForURL("**/join?code=*");
  await atHome.givePersonalCode(personalCode);
  await expect(atHome.marks).toHaveText("15 out of 18");
  await expect(atHome.page.getByText("This total is provisional")).toBeVisible();
  await expect(atHome.page.getByText("Change only the brand")).toBeVisible();
});
