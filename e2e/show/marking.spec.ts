import type { Page } from "@playwright/test";
import { listQuestions } from "@/lib/server/quiz/questions";
import { expectSaved, field, openEditor, row, rows } from "../support/editor";
import { StagedShow } from "../support/staged-show";
import { whenSeen } from "../support/tap-guard";
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  numberedQuestions,
  test,
} from "../support/test";

const PAINTER = { text: "Who painted The Night Watch?", answer: "Rembrandt van Rijn" };
const WRITER = { text: "Who wrote Oliver Twist?", answer: "Charles Dickens" };
const ANIMAL = { text: "Which animal has a trunk?", answer: "Elephant" };

const winner = (page: Page, name: string) =>
  page.getByRole("heading", { name: `The winner is ${name}` });

test("a ruling changes the winner, outlasts a reload, prints and is undone", async ({
  page,
  author,
  db,
  newDevice,
}) => {
  author.addQuiz({ name: "Animals", questions: [ANIMAL] });
  author.addQuiz({ name: "Books", questions: [WRITER] });
  author.addQuiz({ name: "Mixed", kind: "general", questions: numberedQuestions(2) });
  const staged = new StagedShow(db, {
    contenders: [
      { name: "Ada", subject: "Animals" },
      { name: "Bo", subject: "Books" },
    ],
    general: "Mixed",
  });
  const show = await staged.openOn(page);
  await show.playRound(() => "elefant");
  const call = page.getByRole("status").filter({ hasText: "A close answer" });
  await expect(call).toHaveText(/trunk.*Ada typed.*elefant.*The answer is.*Elephant/);
  await expect(page.getByText("you scored")).toBeHidden();
  await page.reload();
  await expectAccessible(page);
  await whenSeen(page.getByRole("button", { name: "No point" }));
  await page.keyboard.press("n");
  await expect(page.getByText("Ada, you scored 0 points")).toBeVisible();
  await show.moveOn("Next contender");
  await show.playRound(() => "Dickens");
  await expect(page.getByText("(surname is enough)")).toBeVisible();
  staged.moveOn().moveOn();
  for (const reply of ["no idea", ""]) staged.playRound(() => reply);
  await page.reload();
  await expect(winner(page, "Bo")).toBeVisible();
  await page.getByRole("link", { name: "See and print the results" }).click();

  const close = page.getByRole("region", { name: "Close answers" });
  await expect(close.locator("tbody").getByRole("row")).toHaveText([
    /Ada.*trunk.*elefant.*Elephant.*Not counted.*spelled differently/,
  ]);
  await expect(page.getByRole("row", { name: /Passed/ }).getByRole("button")).toHaveCount(0);
  // Whoever moves the focus has seen the page, so the tap guard takes even the quickest Enter.
  await page.keyboard.press("Tab");
  await close.getByRole("button", { name: "Count it" }).press("Enter");
  await expect(winner(page, "Ada")).toBeVisible();
  await expect(close.getByRole("button", { name: "Don’t count it" })).toBeFocused();
  await page.reload();
  await expect(winner(page, "Ada")).toBeVisible();
  await expectAccessible(page);

  await test.step("another device and the printer get the outcome without buttons", async () => {
    const phone = await newDevice({ viewport: { width: 360, height: 640 } });
    await phone.goto(page.url());
    await expect(winner(phone, "Ada")).toBeVisible();
    await expect(phone.getByRole("article").getByRole("button")).toHaveCount(0);
    await expectNoSidewaysScroll(phone);
    await page.emulateMedia({ media: "print" });
    await expect(page.getByRole("button")).toHaveCount(0);
    await expect(page.getByRole("row", { name: /elefant/ })).toContainText(
      "Counted It was close. spelled differently",
    );
    await expect(page.getByRole("rowgroup").filter({ hasText: "Ada: Animals" })).toContainText(
      "Verdict",
    );
    await page.emulateMedia({ media: "screen" });
  });

  await close.getByRole("button", { name: "Don’t count it" }).click();
  await expect(winner(page, "Bo")).toBeVisible();
  await page.setViewportSize({ width: 360, height: 640 });
  await page.getByRole("button", { name: "Don’t count it: Dickens" }).press("Enter");
  await expect(page.getByRole("heading", { name: "Nobody scored" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Undo: Dickens" })).toBeFocused();
  await expect(page.getByRole("button", { name: "Undo: Dickens" })).toBeInViewport();
  await expectNoSidewaysScroll(page);
});

test("a game's marking overrides the quiz's", async ({ page, author, db }) => {
  author.addQuiz({ name: "Animals", marking: "classic", questions: [ANIMAL] });
  author.addQuiz({ name: "Mixed", kind: "general", questions: [PAINTER] });
  const plan = { contenders: [{ name: "Ada", subject: "Animals" }], general: "Mixed" };
  const show = await new StagedShow(db, plan).openOn(page);
  await show.playRound(() => "elefant");
  await expect(page.getByRole("heading", { name: "A close answer" })).toBeVisible();
  await show.begin({ ...plan, marking: "Forgiving" });
  await show.playRound(() => "elefant");
  await expect(page.getByText("I can accept that")).toBeVisible();
  await expect(page.getByText("(spelling forgiven)")).toBeVisible();
});

test("the editor gives reasons under every marking, and warns without blocking", async ({
  page,
  author,
  db,
}) => {
  const id = author.addQuiz({ name: "Things", questions: [ANIMAL, ...numberedQuestions(20)] });
  await openEditor(page, id);
  await row(page, 1).press("t");
  await page.keyboard.type("elefant\n");
  await expect(rows(page).first()).toContainText("Wrong (spelled differently). It is close");
  await expect(
    page.getByText("Exact (classic): wrong, but close (not the exact answer)"),
  ).toBeVisible();
  await expect(page.getByText("Forgiving: accepted (spelling forgiven)")).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("button", { name: "Add questions" }).click();
  await page.keyboard.type(ANIMAL.text);
  await expect(page.getByText("This repeats question 1.")).toBeVisible();
  await expect(page.getByRole("button", { name: "Finish" })).toBeInViewport({ ratio: 1 });
  await field(page, "Question").fill("Which ocean is the largest?");
  await page.keyboard.type("\nPacific Ocean\nocean; Capital of Peru?");
  await expect(page.getByText("The keyword “ocean” is in the question")).toBeVisible();
  await expect(page.getByText("“Capital of Peru?” looks like a question")).toBeVisible();
  await page.getByRole("button", { name: "Wrong answers and note" }).click();
  await field(page, "Wrong answers").fill("pacific ocean");
  await expect(page.getByText("is both the answer and a wrong answer")).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.type("\n\nWhich is hotter, Mars or Venus?\nVenus\nvenus\n\n\n\n");
  await expect(row(page, 22)).toContainText("Gives a keyword away");
  await expect(row(page, 22)).toContainText("Answer listed as wrong");
  await expect(row(page, 23)).not.toContainText("keyword");
  await expectSaved(page);
  expect(listQuestions(db, id)).toHaveLength(23);

  await test.step("the list's keys work once entry has ended, and an undo says so", async () => {
    await page.keyboard.press("ArrowUp");
    await expect(row(page, 23)).toBeFocused();
    await page.keyboard.press("Alt+ArrowUp");
    await page.keyboard.press("Control+z");
    await expect(page.getByText("Undone: Moved question 23 to number 22")).toBeVisible();
  });
  await page.setViewportSize({ width: 360, height: 640 });
  await expectNoSidewaysScroll(page);
});
