import { expect, test } from "../support/test";

test("an author tries an explanation, and reads the words that decided", async ({
  page,
  author,
}) => {
  const questions = [
    { text: "Why does a metal spoon feel cold?", answer: "It conducts heat away from your hand" },
  ];
  await page.goto(`/quizmaster/quiz/${author.addQuiz({ name: "Heat", questions })}`);
  await page.getByRole("button", { name: "Try an answer to question 1" }).click();
  const typed = page.getByRole("textbox", { name: "Try an answer" });
  await typed.fill("because it conducts the heat away from my hand");
  await typed.press("Enter");
  await expect(
    page.getByText("I can accept that (has “conducts the heat away from my hand”)."),
  ).toBeVisible();
  await typed.fill("it does not conduct heat away");
  await typed.press("Enter");
  await expect(
    page.getByText("says what it is not: “not conduct heat away”").first(),
  ).toBeVisible();
});
