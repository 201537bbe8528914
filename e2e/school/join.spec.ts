import type { Page } from "@playwright/test";
import { USUAL_FOR_HOMEWORK } from "@/lib/school/room/settings";
import { WRONG_CODES } from "@/lib/server/http/guessing";
import { CAPITALS, ScratchRoom } from "@/testing/room";
import { Pupil } from "../support/pupil";
import { TeacherPage } from "../support/teacher";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "../support/test";

test.use({ viewport: { width: 360, height: 640 } });

const DAY_MS = 24 * 60 * 60 * 1000;
const rightAnswer = (question: string) => CAPITALS.find(({ text }) => text === question)!.answer;

async function expectTidy(page: Page) {
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
}

test("two Sams do homework on one tablet, and see no verdict until it closes", async ({
  page: desk,
  db,
  author,
  newDevice,
}) => {
  const now = Date.now();
  const homework = { opensAt: now, closesAt: now + DAY_MS, timeZone: "Asia/Tokyo", attempts: 1 };
  const plan = { ...USUAL_FOR_HOMEWORK, homework };
  const room = new ScratchRoom(db, author.id, plan, CAPITALS, now);
  const { code } = room.current;
  const page = await newDevice({ viewport: { width: 360, height: 640 } });
  const [tablet, teacher] = [new Pupil(page), new TeacherPage(desk)];

  await page.goto("/");
  await page.getByLabel("Room code").fill(code.toLowerCase());
  await tablet.button("Join").click();
  await tablet.giveName("Sam");
  await expect(page.getByText("Japan Standard Time")).toBeVisible();
  const samsCode = await tablet.personalCode();
  await tablet.start();
  await tablet.answer(rightAnswer);
  await expect(page.getByText("Answer kept")).toBeVisible();
  await expect(page.getByText("2 of 3")).toBeVisible();
  await expect(tablet.score.or(tablet.clock).or(page.getByText("Correct"))).toHaveCount(0);
  await expectTidy(page);

  await tablet.field.fill("half");
  await page.reload();
  await expect(tablet.field).toHaveValue("half");
  await page.goto(`/join?code=${code}`);
  await expect(tablet.heading).toHaveText("Still Sam?");
  await tablet.button("No, someone else").click();
  await tablet.giveName("sam");
  await expect(tablet.refusal).toContainText("Add the first letter of your last name");
  await expect(page.getByText("That is me: I have a personal code")).toBeVisible();
  await expectTidy(page);
  await tablet.giveName("Sam B");
  await expect(tablet.heading).toHaveText("Hello, Sam B!");
  await teacher.visit(room.id);
  await expect(teacher.row("Sam B")).toContainText("This device was used by Sam.");
  await teacher.button("Let in Sam B, number 1").click();
  await tablet.start();
  await expect(tablet.field).toHaveValue("");
  await tablet.button("Hand in").click();
  await expect(page.getByRole("dialog")).toContainText("3 questions have no answer");
  await tablet.button("Keep going").click();
  await tablet.handIn();
  await expect(page.getByText("come here when the room closes")).toBeVisible();

  await tablet.handOver();
  await tablet.givePersonalCode(samsCode);
  await tablet.field.fill("caught typing");
  room.now = Date.now();
  room.teacher({ type: "end" });
  await page.reload();
  await expect(tablet.marks).toHaveText("1 out of 3");
  await expect(tablet.answers.filter({ hasText: /caught typing.*Arrived too late/ })).toHaveCount(
    1,
  );
});

test("a guesser without script is told to wait, while a classmate flies a mission", async ({
  page,
  db,
  addAuthor,
  newDevice,
}) => {
  const task = { kind: "mission", plan: { kind: "mission", level: 2 } } as const;
  const teacher = await addAuthor("teacher");
  const room = new ScratchRoom(db, teacher.id, { task, seconds: null }, [], Date.now() - 5000);
  const { code } = room.start().current;

  const guesser = new Pupil(await newDevice({ javaScriptEnabled: false }));
  await guesser.page.goto("/join?code=AAAAA");
  await guesser.page.getByLabel("Your name").fill("Kim");
  const guess = () =>
    Promise.all([guesser.page.waitForEvent("load"), guesser.button("Join").click()]);
  await guess();
  await expect(guesser.refusal).toContainText("No room has that code");
  await guesser.button("Join").evaluate(async ({ form }: HTMLButtonElement, length) => {
    const send = () => fetch(form.action, { method: "POST", body: new FormData(form) });
    await Promise.all(Array.from({ length }, send));
  }, WRONG_CODES.device.burst);
  await guesser.page.getByLabel("Room code").fill(code);
  await guess();
  await expect(guesser.refusal).toContainText(/Wait \d+ seconds?/);
  await expect(guesser.page.getByLabel("Your name")).toHaveValue("Kim");

  const classmate = await new Pupil(page).join(code, "李明");
  await classmate.start();
  await expect(page.getByRole("textbox")).toBeFocused();
  await page.keyboard.type("9999\n");
  await expect(page.getByText("Have another go!")).toBeVisible();
  await expectNoSidewaysScroll(page);
  await page.goto("/");
  await page.getByRole("region", { name: "Continue" }).getByRole("link", { name: "李明" }).click();
  await classmate.button("Yes, that is me").click();
  await expect(page.getByText("Have another go!")).toBeVisible();
});
