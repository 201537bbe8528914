import type { Page } from "@playwright/test";
import { handControlsTo } from "@/lib/server/show/big-screens";
import { membersOn } from "@/lib/server/family/household/members";
import { householdOf, unfinishedPlays } from "@/lib/server/play/devices";
import { ScratchEvenings } from "@/testing/history";
import { scratchDevice } from "@/testing/school-scene";
import { members } from "@/lib/server/tables/households";
import { answerTo, ShowPage } from "../support/show";
import { StagedShow } from "../support/staged-show";
import { whenSeen } from "../support/tap-guard";
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  numberedQuestions,
  test,
} from "../support/test";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
const TELEVISION = { viewport: { width: 1920, height: 1080 } };
const CHOICES = { contenders: [{ name: "Ada", subject: "Birds" }], general: "Birds" };

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const press = async (page: Page, name: string) => (await whenSeen(button(page, name))).click();

async function codeFrom(page: Page, offer: string) {
  await press(page, offer);
  return page.getByRole("dialog").getByRole("definition").last().innerText();
}

function hide(page: Page) {
  return page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
}

function firstStreamed(page: Page, url: string) {
  return page.evaluate(
    (address) =>
      new Promise<string>((resolve) => {
        const source = new EventSource(address);
        source.onmessage = ({ data }) => (source.close(), resolve(data));
      }),
    url,
  );
}

test.beforeEach(async ({ addAuthor }) => {
  const author = await addAuthor("teacher");
  author.addQuiz({ name: "Birds", isOpen: true, questions: numberedQuestions(4, "bird") });
});

test("a question master's phone drives a television, which never gets an answer early", async ({
  newDevice,
}) => {
  const [phone, tv] = [await newDevice(PHONE), await newDevice(TELEVISION)];
  const [master, screen] = [new ShowPage(phone), new ShowPage(tv)];
  await master.open();
  await master.fillIn(CHOICES);
  await phone.getByText("Options").click();
  await phone.getByLabel("With a question master").check();
  await button(phone, "Start the show").click();
  const code = await codeFrom(phone, "Show on a big screen");
  await button(phone, "Done").click();
  const playId = phone.url().split("/").at(-1);

  await tv.goto("/tv");
  await tv.getByLabel("Code").fill(code.toLowerCase());
  await tv.keyboard.press("Enter");
  await expect(screen.question).toHaveText("Ada");
  await press(phone, "Start the clock");
  await expect(screen.question).toContainText("bird thing");
  const first = await screen.question.innerText();
  await expect(phone.getByRole("region", { name: "Answer" })).toContainText(answerTo(first));
  await expectAccessible(phone);
  await expectNoSidewaysScroll(phone);

  const fetched = await tv.evaluate(
    (paths) => Promise.all(paths.map(async (path) => (await fetch(path)).text())),
    ["/tv", "/show", "/api/plays", "/api/shows"].map((path) => `${path}/${playId}`),
  );
  for (const sent of [...fetched, await firstStreamed(tv, `/api/shows/${playId}`)]) {
    expect(sent).toContain(first);
    expect(sent).not.toContain("zqbird");
  }
  await expect(tv.getByRole("main").getByRole("button")).toHaveCount(0);

  await button(phone, "Wrong").dblclick();
  await expect(tv.getByText(`The answer was ${answerTo(first)}`)).toBeVisible();
  await expect(button(phone, "Right")).toBeEnabled();
  await press(phone, "Take back");
  await expect(screen.question).toHaveText(first);
  await whenSeen(button(phone, "Right"));
  await phone.keyboard.press("r");
  await expect(screen.score).toHaveText("1");
  await expectAccessible(tv);
  const second = await screen.question.innerText();
  await press(phone, "Pass");
  await expect(tv.getByText("Ada, you scored 1 point with 1 pass.")).toBeVisible();
  await expect(tv.getByText(answerTo(second))).toBeVisible();

  await press(phone, "To the scoreboard");
  await expect(tv.getByRole("row", { name: /Ada/ })).toBeVisible();
  await master.moveOn("On to general knowledge");
  await master.startClock();
  await press(phone, "Right");
  await expect(screen.score).toHaveText("2");
  await press(phone, "Wrong");
  await press(phone, "Count the last answer after all");
  await press(phone, "To the scoreboard");
  await expect(tv.getByText("Ada scored 3")).toBeVisible();

  await phone.getByRole("link", { name: "Play again" }).click();
  await button(phone, "Start the show").click();
  await expect(tv.getByText("To the chair, please")).toBeVisible();
});

test("a phone types for the laptop that started the show, which can take the controls back", async ({
  page,
  db,
  newDevice,
}) => {
  const phone = await newDevice(PHONE);
  const [laptop, contender] = [await new StagedShow(db, CHOICES).openOn(page), new ShowPage(phone)];
  const code = await codeFrom(page, "Use a phone");
  await phone.goto(`/tv?code=${code}`);
  await expect(contender.question).toHaveText("Take the controls?");
  await press(phone, "Take the controls");
  await expect(page.getByText("Start the clock on the device with the controls")).toBeVisible();
  await expect(page.getByText(code)).toBeHidden();

  await press(phone, "Start the clock");
  await expect(laptop.question).toContainText("bird thing");
  await contender.answer(answerTo(await laptop.question.innerText()));
  await expect(laptop.score).toHaveText("1");

  await hide(page);
  await page.reload();
  await expect(laptop.question).toContainText("bird thing");
  await hide(phone);
  await expect(laptop.question).toHaveText("Paused");

  await press(page, "Take the controls");
  await press(page, "Carry on");
  await expect(laptop.field).toBeFocused();
  await phone.reload();
  await expect(contender.question).toContainText("bird thing");
  await expect(contender.field).toBeHidden();

  await laptop.answer("gull");
  await laptop.moveOn("To the scoreboard");
  await laptop.moveOn("On to general knowledge");
  await press(phone, "Take the controls");
  await expect(page.getByText("Start the clock on the device with the controls")).toBeVisible();

  await expect(button(phone, "Start the clock")).toBeEnabled();
  await page.goto("/");
  await page.getByLabel(/^Put away/).click();
  await button(page, "Put it away").click();
  await expect(contender.question).toHaveText("This game has been put away");
  await expect(phone.getByRole("link", { name: "Start a new game" })).toBeVisible();
});

test("Play again on a guest's phone starts a show for the household that played", async ({
  page,
  db,
  server,
}) => {
  const earlier = new ScratchEvenings(db, "laptop").show(
    [{ name: "Ada", points: [1, 1] }],
    Date.now() - 600_000,
  );
  db.update(members).set({ age: 9, ageGivenAt: Date.now() }).run();
  const guest = scratchDevice();
  householdOf(db, guest.deviceId, Date.now());
  handControlsTo(db, earlier, guest.deviceId, "player");
  await page
    .context()
    .addCookies([{ name: "quizmaster.device", value: guest.cookie, url: server.address }]);
  await page.goto(`/show/${earlier}/results`);
  await page.getByRole("link", { name: "Play again" }).click();
  await button(page, "Start the show").click();
  await expect(button(page, "Start the clock")).toBeVisible();
  expect(unfinishedPlays(db, "laptop")).toMatchObject([{ names: ["Ada"] }]);
  expect(membersOn(db, "laptop", Date.now())).toMatchObject([{ name: "Ada", age: 9 }]);
  expect(membersOn(db, guest.deviceId, Date.now())).toEqual([]);
});
