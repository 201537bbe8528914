import { plugInGamepad } from "../support/gamepad";
import { StagedShow } from "../support/staged-show";
import { whenSeen } from "../support/tap-guard";
import { expect, expectNoSidewaysScroll, numberedQuestions, test } from "../support/test";

const ANIMALS = [
  { text: "Which animal has a trunk?", answer: "Elephant" },
  { text: "Which animal has the longest neck?", answer: "Giraffe" },
];
const misspelt = (question: string) => (question.includes("trunk") ? "elefant" : "girafe");

test("a round's close answers are decided one at a time, while the big screen shows them", async ({
  page,
  author,
  db,
  context,
}) => {
  author.addQuiz({ name: "Animals", questions: ANIMALS });
  author.addQuiz({ name: "Mixed", kind: "general", questions: numberedQuestions(1) });
  await page.setViewportSize({ width: 360, height: 640 });
  const plan = { contenders: [{ name: "Ada", subject: "Animals" }], general: "Mixed" };
  const show = await new StagedShow(db, plan).openOn(page);
  await show.startClock();
  await show.answer(misspelt(await show.question.innerText()));
  await expect(page.getByText("Close! You decide after the round.")).toBeVisible();
  await expect(page.getByText("Provisional score: 1 answer to check")).toBeVisible();
  await show.answer(misspelt(await show.question.innerText()));

  const television = await context.newPage();
  await television.goto(page.url().replace("/show/", "/tv/"));
  await expect(television.getByText("Close answer 1 of 2")).toBeVisible();
  await expect(television.getByRole("button", { name: "Yes, count it" })).toBeHidden();
  await expectNoSidewaysScroll(page);
  await (await whenSeen(page.getByRole("button", { name: "Yes, count it" }))).dblclick();
  await expect(television.getByText("Close answer 2 of 2")).toBeVisible();

  await page.reload();
  await whenSeen(page.getByRole("button", { name: "No point" }));
  await (await plugInGamepad(page)).press("b");
  await expect(television.getByText("Ada, you scored 1 point with")).toBeVisible();
});
