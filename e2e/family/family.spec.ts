import { answerTo, ShowPage } from "../support/show";
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  numberedQuestions,
  test,
} from "../support/test";

test("a second evening seats the family by a tap each, and repeats no question", async ({
  page,
  addAuthor,
}) => {
  const author = await addAuthor("author");
  author.addQuiz({ name: "Birds", isOpen: true, questions: numberedQuestions(4, "bird") });
  author.addQuiz({ name: "Fish", isOpen: true, questions: numberedQuestions(2, "fish") });
  const questions = numberedQuestions(2, "mixed");
  author.addQuiz({ name: "Mixed", kind: "general", isOpen: true, questions });
  const show = new ShowPage(page);
  const players = page.getByRole("group", { name: "Your players" });
  const seat = (number: number) => page.getByRole("group", { name: `Contender ${number}` });
  const subject = (number: number) => seat(number).getByRole("combobox").locator(":checked");
  const answerTwo = async () => {
    await show.startClock();
    const asked = [await show.question.innerText()];
    await show.answer("gull");
    asked.push(await show.question.innerText());
    await show.answer("gull");
    await show.pause();
    return asked;
  };

  await show.open();
  await expect(players).toBeHidden();
  await show.fillIn({
    contenders: [
      { name: "Kim", occupation: "Pilot", subject: "Birds" },
      { name: "Lee", subject: "Fish" },
    ],
    general: "Mixed",
  });
  await page.getByRole("button", { name: "Start the show" }).click();
  const first = await answerTwo();

  await page.goto("/show");
  for (const name of ["Kim", "Lee"]) await players.getByRole("button", { name }).click();
  await expect(seat(1).getByLabel("Occupation")).toHaveValue("Pilot");
  await expect(subject(1)).toHaveText("Birds (2 fresh)");
  await expect(subject(2)).toHaveText("Fish (2 fresh)");
  await expect(page.getByRole("combobox", { name: "General knowledge" })).toHaveValue(
    "all-general-en",
  );
  await expectAccessible(page);
  await players.getByRole("button", { name: "Lee" }).click();
  await expect(seat(2)).toBeHidden();
  await page.getByRole("button", { name: "Start the show" }).click();
  const second = await answerTwo();
  expect(new Set([...first, ...second]).size).toBe(4);

  await page.goto("/show");
  await seat(1).getByLabel("Name").fill("kim");
  await expect(seat(1).getByLabel("Occupation")).toHaveValue("Pilot");
  await expect(subject(1)).toHaveText(/\(100 fresh\)/);
  await seat(1).getByRole("combobox").selectOption({ label: "Birds (none fresh)" });
  await expect(page.getByText("every question in “Birds”, so the oldest ones")).toBeVisible();
});

test("a child picks from choices that are read aloud, while an adult types", async ({
  page,
  addAuthor,
}) => {
  const heard: string[] = [];
  await page.exposeFunction("hear", (text: string) => text && heard.push(text));
  await page.addInitScript(`
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.speak = ({ text }) => hear(text);
    speechSynthesis.getVoices = () => [{ lang: "en-GB", localService: true }];
    Object.defineProperty(speechSynthesis, "speaking", { value: true });
    speechSynthesis.cancel = () => hear("(hush)");
  `);
  const author = await addAuthor("author");
  const wrong = ["Kiwi", "Emu", "Ostrich"];
  const flies = { text: "Which of these flies?", answer: "Swift", wrong };
  const swims = { text: "Which swim?", answer: "Both A and B", wrong: ["Cod", "Eel", "Moth"] };
  author.addQuiz({ name: "Birds", isOpen: true, questions: [flies] });
  author.addQuiz({ name: "Fish", isOpen: true, questions: numberedQuestions(1, "fish") });
  const questions = [swims, { ...swims, text: "Which have fins?" }];
  author.addQuiz({ name: "Mixed", kind: "general", isOpen: true, questions });
  const show = new ShowPage(page);
  const child = page.getByRole("group", { name: "Contender 1" });

  await show.open();
  await child.getByRole("button", { name: "Age and help" }).click();
  await child.getByRole("textbox", { name: "Age" }).fill("6");
  await expect(child.getByLabel("Special subject")).toHaveValue("first-questions");
  await child.getByRole("checkbox", { name: "Easier general knowledge" }).uncheck();
  await child.getByRole("combobox", { name: "Language" }).selectOption("nb");
  await expect(page.getByText("This device has no Norwegian voice")).toBeVisible();
  await expect(page.getByText("questions for Contender 1 are only in English")).toBeVisible();
  await child.getByRole("combobox", { name: "Language" }).selectOption("");
  await page.setViewportSize({ width: 360, height: 640 });
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.setViewportSize({ width: 1024, height: 768 });
  await child.getByRole("button", { name: "Age and help" }).click();
  await show.fillIn({
    contenders: [
      { name: "Bo", subject: "Birds" },
      { name: "Kim", subject: "Fish" },
    ],
    general: "Mixed",
  });
  await page.getByRole("button", { name: "Start the show" }).click();

  await expect(page.getByText("Special subject · 3 minutes")).toBeVisible();
  await expect(page.getByText("Read aloud")).toBeVisible();
  await show.startClock();
  const choices = page.getByRole("group", { name: "Your answer" }).locator("bdi");
  const reading = [flies.text, ...(await choices.allInnerTexts())];
  await expect.poll(() => heard.slice(-5)).toEqual(reading);
  await expect(page.getByText("Enter on an empty line passes")).toBeHidden();
  heard.length = 0;
  await page.getByRole("button", { name: "Read it again" }).click();
  await show.pause();
  await expect.poll(() => heard).toEqual(["(hush)", ...reading, "(hush)"]);
  await show.moveOn("Carry on");
  await show.waitUntilPassCounts();
  await page.getByRole("button", { name: "Emu" }).click();
  await expect.poll(() => heard.slice(-3)).toEqual(["Wrong", "The answer was", "Swift"]);

  await show.moveOn("Next contender");
  await show.playRound(answerTo);
  expect(heard.join()).not.toContain("fish");
  await show.moveOn("To the scoreboard");
  await show.moveOn("On to general knowledge");
  await show.startClock();
  await show.waitUntilPassCounts();
  await expect(page.getByRole("button", { name: "D Both A and B" })).toBeVisible();
  await page.keyboard.press("d");
  await show.moveOn("Next contender");
  await show.playRound(() => "gull");
  await show.moveOn("To the scoreboard");
  await expect(page.getByRole("row", { name: /Bo/ })).toContainText("More time Choices Read aloud");
  await expect(page.getByRole("row", { name: /Kim/ })).not.toContainText("Choices");

  await page.getByRole("link", { name: "Play again" }).click();
  await child.getByRole("button", { name: "Age and help More time Choices Read aloud" }).click();
  await expect(child.getByRole("textbox", { name: "Age" })).toHaveValue("6");
});
