import { answerTo, ShowPage } from "../support/show";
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

test("a shared win is explained, and so is missing it on passes", async ({ page, author }) => {
  const names = ["Kim", "Lee", "Sam", "Åse"];
  const show = new ShowPage(page);
  await show.begin(showFor(author, names));
  for (const half of ["special", "general"]) {
    for (const name of names) {
      const isLast = name === "Åse";
      await show.playRound((asked) =>
        half === "special" ? answerTo(asked) : isLast ? "" : "gull",
      );
      await show.moveOn(isLast ? "To the scoreboard" : "Next contender");
    }
    if (half === "special") await show.moveOn("On to general knowledge");
  }
  await expect(page.getByRole("heading", { name: /shared by Kim, Lee,? and Sam/ })).toBeVisible();
  await expect(
    page.getByText(
      "level on both points and passes. Åse had as many points, but passed more often.",
    ),
  ).toBeVisible();
});

test("no buzzer sounds while the server is out of reach", async ({ page, author, server }) => {
  await page.addInitScript(() => {
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
      document.documentElement.dataset.sounded = "yes";
      start.call(this, when);
    };
  });
  const show = new ShowPage(page);
  await show.begin({ ...showFor(author, ["Kim"], 2), seconds: 8 });
  await show.startClock();
  await show.answer("gull");
  const root = page.locator("html");
  await expect(root).toHaveAttribute("data-sounded");
  await server.stop("SIGKILL");
  await root.evaluate((html) => html.removeAttribute("data-sounded"));
  await expect(page.getByRole("timer")).toHaveText("9");
  await expect(root).not.toHaveAttribute("data-sounded");
});
