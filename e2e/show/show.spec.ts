import { GRACE_MS } from "@/lib/play/round/round";
import type { Database } from "@/lib/server/database";
import { waitingForScript } from "../support/script-wait";
import { addQuizzes, answerTo, ShowPage } from "../support/show";
import { StagedShow } from "../support/staged-show";
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  numberedQuestions,
  test,
} from "../support/test";
import type { QuizSeed, TestAuthor } from "../support/test";

const alone = { contenders: [{ name: "Kim", subject: "Birds" }], general: "Mixed" };

function stage(db: Database, author: TestAuthor, birds: QuizSeed["questions"]) {
  addQuizzes(author, birds);
  return new StagedShow(db, alone);
}

test("verdicts stay readable, and only a meant Enter passes, 16 times at most", async ({
  page,
  db,
  addAuthor,
}) => {
  const questions = numberedQuestions(20, "bird").map((one) => ({ ...one, keywords: ["wren"] }));
  const show = await stage(db, await addAuthor("author"), questions).openOn(page);
  await show.startClock();

  let answer = answerTo(await show.question.innerText());
  await show.answer("a wren");
  await expect(page.getByRole("status").filter({ hasText: "I can accept that" })).toContainText(
    answer,
  );
  await expect(show.score).toHaveText("1");

  // Doubled: the second Enter lands the moment that the next question is up.
  answer = answerTo(await show.question.innerText());
  await page.evaluate(() => {
    const watcher = new MutationObserver(
      () => (watcher.disconnect(), document.forms[0].requestSubmit()),
    );
    watcher.observe(document.querySelector("h1")!.parentElement!, { childList: true });
  });
  await page.keyboard.type("nonsense");
  await page.keyboard.down("Enter");
  await expect(page.getByRole("status").filter({ hasText: "Wrong" })).toContainText(answer);
  // Held: the key repeats even after a pass would count.
  await show.waitUntilPassCounts();
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(page.getByText("Enter on an empty line passes")).toBeVisible();

  const passed = [];
  for (let pass = 0; pass < 16; pass++) {
    passed.push(await show.question.innerText());
    await show.answer("");
  }
  await show.waitUntilPassCounts();
  await page.getByRole("button", { name: "Pass" }).click();
  await expect(page.getByText("You have used all 16 passes")).toBeVisible();
  await expect(show.field).toBeFocused();
  await show.answer("guess");
  await show.answer("guess");

  await expect(show.question).toHaveText("Question limit");
  await expect(page.getByText("Kim, you scored 1 point with 16 passes.")).toBeVisible();
  await expect(page.getByRole("term")).toHaveText(passed);
  await expect(page.getByRole("definition")).toHaveText(passed.map(answerTo));
  await expectAccessible(page);

  const last = page.getByRole("definition").last();
  const more = page.getByRole("button", { name: "More below" });
  await expect(last).toBeInViewport({ ratio: 1 });
  await expect(more).toBeHidden();
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(more).toBeVisible();
  await expect(last).not.toBeInViewport();
  for (const key of ["ArrowDown", "PageDown", "PageDown", "PageDown"])
    await page.keyboard.press(key);
  await expect(last).toBeInViewport();
  await expect(more).toBeHidden();
  await show.moveOn("To the scoreboard");
});

test("at the real buzzer the question may be finished, and left alone it is no pass", async ({
  page,
  db,
  addAuthor,
}) => {
  const staged = stage(db, await addAuthor("author"), numberedQuestions(5, "bird"));
  const show = await staged.pauseWith(500).openOn(page);
  await show.moveOn("Carry on");
  await expect(page.getByText("Time! Finish this one")).toBeVisible();
  await show.answer(answerTo(await show.question.innerText()));
  await expect(show.question).toHaveText("Time is up");
  await expect(page.getByText("you scored 1 point with no passes")).toBeVisible();

  await staged
    .moveOn()
    .moveOn()
    .pauseWith(1000 - GRACE_MS)
    .openOn(page);
  await show.moveOn("Carry on");
  await expect(show.question).toHaveText("Time is up");
  await expect(page.getByText("you scored 0 points with no passes")).toBeVisible();
  await expect(page.getByRole("heading", { name: "At the buzzer" })).toBeVisible();
});

test("a pause, a reload, a closed tab and a killed server all resume the game", async ({
  page,
  context,
  server,
  db,
  addAuthor,
}) => {
  let show = await stage(db, await addAuthor("author"), numberedQuestions(5, "bird")).openOn(page);
  await show.startClock();
  await show.answer(answerTo(await show.question.innerText()));
  const question = await show.question.innerText();
  await page.keyboard.type("zq");

  await show.pause();
  await expect(show.question).toHaveText("Paused");
  expect(await page.locator("main").innerText()).not.toContain(question);
  await show.moveOn("Carry on");
  await expect(show.question).toHaveText(question);

  await page.reload();
  await expect(show.field).toHaveValue("zq");
  await expect(show.question).toHaveText(question);

  // Leaving for a blank page is what closing does, and Playwright's close skips it.
  await page.goto("about:blank");
  const reopened = waitingForScript(await context.newPage());
  show = new ShowPage(reopened);
  await reopened.goto("/");
  await reopened
    .getByRole("region", { name: "Continue" })
    .getByRole("link", { name: /Kim/ })
    .click();
  await expect(reopened.getByText("The clock stopped when you left")).toBeVisible();
  await show.moveOn("Carry on");
  await expect(show.question).toHaveText(question);

  await server.stop("SIGKILL");
  await show.field.fill(answerTo(question));
  await reopened.keyboard.press("Enter");
  await expect(reopened.getByText(`“${answerTo(question)}” is kept. Reconnecting…`)).toBeVisible();
  await server.start();
  await expect(reopened.getByText("You have lost no time")).toBeVisible();
  await expect(show.score).toHaveText("2");
  await expect(reopened.getByRole("timer")).toHaveText(/2:00|1:[2-5]\d/);
});

test("no response holds an answer before its reveal, and no other device can look", async ({
  page,
  addAuthor,
  newDevice,
  server,
}) => {
  const questions = numberedQuestions(4, "bird").map((one) => ({
    ...one,
    keywords: ["zqkeyword"],
    wrong: ["zqwrong"],
    note: `${one.answer}-note`,
  }));
  const bodies: string[] = [];
  await page.route("**/*", async (route) => {
    const url = route.request().url().replace(server.address, server.loopback);
    const headers = { ...(await route.request().allHeaders()), host: new URL(server.address).host };
    const response = await route.fetch({ url, headers, maxRedirects: 0 });
    bodies.push(await response.text());
    const cookie = /^([^=]+)=([^;]+)/.exec(response.headers()["set-cookie"] ?? "");
    if (cookie)
      await page.context().addCookies([{ name: cookie[1], value: cookie[2], url: server.address }]);
    await route.fulfill({ response });
  });
  const secretsSent = () =>
    [...new Set(bodies.join().match(/zq(bird|mixed|keyword|wrong)\w*/g))].sort();

  addQuizzes(await addAuthor("author"), questions);
  const show = new ShowPage(page);
  await show.begin(alone);
  await show.startClock();
  await show.answer("");
  await show.pause();
  await page.reload();
  await show.moveOn("Carry on");
  await expect(show.question).toContainText("What is");
  expect(secretsSent()).toEqual([]);

  const asked = await show.question.innerText();
  await show.answer("nonsense");
  expect(secretsSent()).toEqual([answerTo(asked)]);

  const stranger = await newDevice();
  await stranger.goto(`${page.url()}/results`);
  await expect(
    stranger.getByRole("heading", { name: "This show is on another device" }),
  ).toBeVisible();
  expect(await stranger.content()).not.toMatch(/zqbird|What is/);
  const api = new URL(page.url()).pathname.replace("/show", "/api/plays");
  const move = JSON.stringify({ type: "round", round: 0, move: { type: "pause" } });
  const statuses = await stranger.evaluate(
    async ([url, body]) => [
      (await fetch(url)).status,
      (await fetch(url, { method: "POST", body })).status,
    ],
    [api, move],
  );
  expect(statuses).toEqual([404, 404]);
  await page.unrouteAll({ behavior: "ignoreErrors" });
});

test("on a phone the round fits above the keyboard, and choices are tapped", async ({
  newDevice,
  db,
  addAuthor,
}) => {
  const page = await newDevice({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
  });
  const author = await addAuthor("author");
  const longest = `${"Which wandering seabird ".repeat(7).slice(0, 153)}?`;
  author.addQuiz({
    name: "Birds",
    isOpen: true,
    questions: [{ text: longest, answer: "<b>tern</b>" }],
  });
  const picked = {
    text: "Which of these flies?",
    answer: "Swift",
    wrong: ["Kiwi", "Emu"],
    showChoices: true,
  };
  author.addQuiz({ name: "Mixed", isOpen: true, questions: [picked] });
  const show = await new StagedShow(db, alone).openOn(page);
  await show.startClock();

  await page.setViewportSize({ width: 360, height: 340 });
  for (const part of [show.question, show.field, show.score, page.getByRole("timer")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  expect(await show.question.evaluate((h1) => h1.scrollHeight - h1.clientHeight)).toBeLessThan(2);
  await page.setViewportSize({ width: 360, height: 640 });
  await show.answer("gull");
  await expect(page.getByText("<b>tern</b>")).toBeVisible();

  await show.moveOn("To the scoreboard");
  await show.moveOn("On to general knowledge");
  await show.startClock();
  await show.waitUntilPassCounts();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.getByRole("button", { name: "Swift" }).tap();
  await expect(page.getByText("you scored 1 point")).toBeVisible();
});
