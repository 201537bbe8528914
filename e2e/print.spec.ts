import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  numberedQuestions,
  signIn,
  test,
} from "./support/test";

test("a quiz prints from question N with answers, and as a sheet with none", async ({
  page,
  author,
}) => {
  const id = author.addQuiz({
    name: "Things",
    questions: [
      ...numberedQuestions(10),
      { text: "Who wrote Emma?", answer: "Jane zqAusten", keywords: ["zqkey"], note: "zqnote" },
      { text: "Which is a planet?", answer: "Mars", wrong: ["Sirius", "Ceres"], showChoices: true },
    ],
  });
  await page.goto(`/quizmaster/quiz/${id}/print`);
  const items = page.getByRole("article").getByRole("listitem");
  await expect(items).toHaveCount(12);

  await page.getByLabel("From question").fill("13");
  await expect(page.getByText("Type a number from 1 to 12.")).toBeVisible();
  await page.getByLabel("From question").fill("11");
  await expect(items).toHaveText([
    /^11\.Who wrote Emma\?Jane zqAusten.*zqkey.*zqnote/,
    /^12\..*B: Mars$/,
  ]);
  await expectAccessible(page);

  await page.getByLabel("Question sheet").check();
  await expect(page).toHaveURL(/\?sheet=questions&from=11$/);
  const reloaded = await page.reload();
  expect(await reloaded.text()).not.toMatch(/zqAusten|zqkey|zqnote/);
  await expect(items).toHaveText([
    "11.Who wrote Emma?",
    "12.Which is a planet?A CeresB MarsC Sirius",
  ]);
  await expect(page.getByText("Date", { exact: true })).toBeVisible();
  await page.setViewportSize({ width: 360, height: 640 });
  await expectNoSidewaysScroll(page);

  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("heading", { name: "Things" })).toBeVisible();
  await expect(page.getByRole("link").or(page.getByRole("button"))).toHaveCount(0);
});

test("only its author prints a quiz, and any author a starter pack", async ({
  page,
  addAuthor,
}) => {
  const owner = await addAuthor("owner");
  const id = owner.addQuiz({ name: "Secret test", questions: numberedQuestions(3) });
  const path = `/quizmaster/quiz/${id}/print`;
  await page.goto(path);
  await expect(page).toHaveURL(/sign-in/);

  await signIn(page, (await addAuthor("colleague")).name);
  const response = await page.goto(path);
  await expect(page.getByRole("heading", { name: "There is nothing here" })).toBeVisible();
  expect(await response.text()).not.toMatch(/Secret test|zqplain/);

  await page.goto("/quizmaster/quiz/films-and-tv/print");
  await expect(page.getByText("Model-written")).toBeVisible();
  await expect(page.getByRole("article").getByRole("listitem")).toHaveCount(100);
});
