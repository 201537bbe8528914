import { answerTo, ShowPage } from "../support/show";
import { StagedShow } from "../support/staged-show";
import { expect, numberedQuestions, test } from "../support/test";
import type { TestAuthor } from "../support/test";

function showFor(author: TestAuthor, names: string[], share = 1) {
  const count = names.length * share;
  author.addQuiz({ name: "Birds", isOpen: true, questions: numberedQuestions(count, "bird") });
  author.addQuiz({
    name: "Blandet",
    language: "nb",
    isOpen: true,
    questions: numberedQuestions(count),
  });
  return { contenders: names.map((name) => ({ name, subject: "Birds" })), general: "Blandet" };
}

test("Back offers the running show, and a lone contender's long name and score are shown whole", async ({
  page,
  author,
}) => {
  const name = "Wolfeschlegelsteinhausenbergerdorffensen";
  const show = new ShowPage(page);
  const choices = showFor(author, [name]);
  await show.open();
  await show.fillIn(choices);
  await expect(page.getByText("“Blandet” is in Norwegian.")).toBeVisible();
  await page.getByRole("button", { name: "Start the show" }).click();
  await expect(show.question).toHaveText(name);
  const lines = await show.question.evaluate((heading) => {
    const range = document.createRange();
    range.selectNodeContents(heading);
    return range.getClientRects().length;
  });
  expect(lines).toBe(1);
  await show.startClock();

  await page.goBack();
  const offer = page.getByRole("link", { name: `Continue: ${name}` });
  await expect(offer).toBeVisible();
  let resolve = () => {};
  const noticed = new Promise<void>((done) => (resolve = done));
  await page.route("**/show/*", (route) => noticed.then(() => route.continue()));
  await offer.click();
  await expect(page.getByRole("progressbar", { name: "Loading…" })).toBeVisible();
  resolve();
  await show.moveOn("Carry on");
  await expect(show.question).toContainText("What is");
  await show.answer("gull");
  await show.moveOn("To the scoreboard");
  await show.moveOn("On to general knowledge");
  await show.playRound(() => "gull");
  await show.moveOn("To the scoreboard");
  await expect(page.getByRole("heading", { name: `${name} scored 0` })).toBeVisible();
  await expect(page.getByText("The winner is")).toBeHidden();
});

test("a shared win is explained, and so is missing it on passes", async ({ page, author, db }) => {
  const names = ["Kim", "Lee", "Sam", "Åse"];
  const staged = new StagedShow(db, showFor(author, names));
  names.forEach(() => staged.playRound(answerTo));
  staged.moveOn();
  for (const name of names) staged.playRound(() => (name === "Åse" ? "" : "gull"));
  await staged.openOn(page);
  await expect(page.getByRole("heading", { name: /shared by Kim, Lee,? and Sam/ })).toBeVisible();
  await expect(
    page.getByText(
      "level on both points and passes. Åse had as many points, but passed more often.",
    ),
  ).toBeVisible();
});

test("no buzzer sounds while the server is out of reach", async ({ page, author, db }) => {
  await page.addInitScript(() => {
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
      document.documentElement.dataset.sounded = "yes";
      start.call(this, when);
    };
  });
  await page.clock.install();
  const show = await new StagedShow(db, showFor(author, ["Kim"], 2)).openOn(page);
  await show.startClock();
  await show.answer("gull");
  const root = page.locator("html");
  await expect(root).toHaveAttribute("data-sounded");
  await page.route("**/api/plays/*", (route) => route.abort());
  await root.evaluate((html) => html.removeAttribute("data-sounded"));
  await page.clock.fastForward(2000);
  await expect(page.getByText("Reconnecting…")).toBeVisible();
  await page.clock.fastForward("02:00");
  await expect(page.getByText("Time! Finish this one")).toBeVisible();
  await expect(root).not.toHaveAttribute("data-sounded");
});
