import AdmZip from "adm-zip";
import { SCIENCE_TEST } from "@/testing/science-test";
import { expectSaved, field, openEditor, row } from "../support/editor";
import {
  enter,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  numberedQuestions,
  test,
} from "../support/test";

test("a quiz becomes a test with its key, versions, a quiz night and slides", async ({
  page,
  author,
}) => {
  const id = author.addQuiz({
    name: "Things",
    questions: [
      ...numberedQuestions(2),
      { text: "Who wrote Emma?", answer: "Jane zqAusten", keywords: ["zqkey"], note: "zqnote" },
      { text: "Which is a planet?", answer: "Mars", wrong: ["None of these"], showChoices: true },
    ],
  });
  author.addQuiz({ name: "Birds", questions: numberedQuestions(3, "bird") });
  const path = `/quizmaster/quiz/${id}/print`;
  const sheets = page.getByRole("article");
  const items = (sheet: number) => sheets.nth(sheet).getByRole("listitem");

  await test.step("with no option touched, a test and its key", async () => {
    await page.goto(path);
    await expect(items(0)).toHaveCount(4);
    await expect(sheets.first()).toContainText(/Name.*Class.*Date/);
    await expect(sheets.first()).not.toContainText("zq");
    await expect(items(1).last()).toHaveText("4.A: Mars");
  });

  await test.step("the same paper is saved for Word", async () => {
    const [, code] = /Paper (\w{6})/.exec(await sheets.first().innerText()) ?? [];
    const saving = page.waitForEvent("download");
    await page.getByRole("link", { name: "Save for Word" }).click();
    const file = await saving;
    expect(file.suggestedFilename()).toBe(`Things – ${code} – with key.docx`);
    expect(new AdmZip(await file.path()).readAsText("word/document.xml")).toContain("zqAusten");
  });

  await test.step("from question N, with answers and with none", async () => {
    await page.getByLabel("With answers").check();
    await page.getByLabel("A range").check();
    await page.getByLabel("From question").fill("5");
    await expect(page.getByText("Type a number from 1 to 4.")).toBeVisible();
    await page.getByLabel("From question").fill("3");
    await expect(items(0)).toHaveText([
      /^3\.Who wrote Emma\?Jane zqAusten.*zqkey.*zqnote/,
      /^4\..*A: Mars$/,
    ]);
    const response = await page.goto(`${path}?sheet=questions&from=3&count=3&teams=1`);
    expect(await response.text()).not.toMatch(/zqAusten|zqkey|zqnote/);
    await expect(items(0)).toHaveText([
      "3.Who wrote Emma?",
      "4.Which is a planet?A MarsB None of these",
    ]);
  });

  await test.step("versions drawn from two quizzes come again from the link", async () => {
    await page.getByLabel("Add another quiz").selectOption({ label: "Birds (3)" });
    await page.getByLabel("At random").check();
    await page.getByLabel("Versions").selectOption("A to B");
    await page.getByLabel("Answer key").selectOption("Included");
    await page.getByRole("button", { name: "Shuffle again" }).click();
    await expect(page).toHaveURL(/seed=/);
    await expect(sheets).toHaveCount(4);
    await expect(items(3)).toHaveCount(3);
    const printed = await sheets.allInnerTexts();
    await page.reload();
    expect(await sheets.allInnerTexts()).toEqual(printed);
  });

  const shuffled = await sheets.allInnerTexts();
  const shuffledAddress = page.url();
  const [, code = ""] = /Version B · Paper (\w{6})/.exec(shuffled[1]!) ?? [];
  await Promise.all([page.waitForResponse("**/api/papers"), page.pdf()]);

  await test.step("a change that is still in its form is printed, with its indentation", async () => {
    await openEditor(page, id);
    await row(page, 1).click();
    await page.getByRole("textbox", { name: "Question" }).first().fill("if x:\n    y?");
    await field(page, "Question").fill("No answer yet");
    await page.getByRole("link", { name: "Print" }).click();
    await expect(page.getByRole("dialog")).toContainText("A question is not finished");
    await page.getByRole("button", { name: "Cancel" }).click();
    await field(page, "Answer").fill("Now");
    await page.getByRole("link", { name: "Print" }).click();
    await expect(items(0)).toHaveCount(5);
    expect(await items(0).first().innerText()).toContain("if x:\n    y?");
  });

  await test.step("Forward shows the quiz as it is now", async () => {
    await page.goBack();
    await row(page, 5).press("Delete");
    await expectSaved(page);
    await page.goForward();
    await expect(items(0)).toHaveCount(4);
  });

  await test.step("the earlier paper's code gives its keys, though the quiz has changed", async () => {
    await page.getByLabel("Answer key").selectOption("Key only");
    await expect(page.getByText("which has not been printed")).toBeVisible();
    await expect(sheets).not.toContainText(code);
    await page.getByRole("link", { name: `Paper ${code}` }).click();
    await expect(sheets).toHaveText(shuffled.slice(2), { useInnerText: true });
    await page.goto(`${path}?paper=XXXXXXX`);
    await expect(sheets).toHaveCount(0);
    await enter(page, { "Code on the paper": code.toLowerCase() });
    await expect(sheets).toHaveText(shuffled.slice(2), { useInnerText: true });
    await page.goto(shuffledAddress);
  });

  await test.step("a quiz night, whose title stays text", async () => {
    const title = '"}</style><b>Night';
    await page.getByLabel("Quiz night").check();
    await page.getByLabel("All 7").check();
    await page.getByLabel("Teams").fill("2");
    await page.getByLabel("Title").fill(title);
    await expect(page.getByRole("heading", { name: title })).toHaveCount(4);
    await expect(sheets.first().getByRole("heading", { name: "Round 2: Birds" })).toBeVisible();
    await expect(sheets.last()).not.toContainText("zq");
    await page.setViewportSize({ width: 360, height: 640 });
    await expectNoSidewaysScroll(page);
    await page.emulateMedia({ media: "print" });
    await expect(page.getByRole("link").or(page.getByRole("button"))).toHaveCount(0);
    await page.emulateMedia({ media: "screen" });
  });

  await test.step("slides give the answers after the round, keep their place and go back", async () => {
    await page.getByLabel("Slides").check();
    await page.getByRole("button", { name: "Show full screen" }).click();
    const slide = page.getByRole("dialog");
    await expect(slide).toContainText("7 questions");
    await page.keyboard.press("Space");
    await expect(slide).toContainText("Round 1");
    for (const shown of ["1 of 4", "2 of 4", "3 of 4", "4 of 4", "The answers", "if x:"]) {
      await page.keyboard.press("Space");
      await expect(slide).toContainText(shown);
      await expect(slide).not.toContainText("zqplain");
    }
    await expect(slide).not.toContainText("zqplain1x");
    await slide.getByText("if x:").click();
    await expect(slide).toContainText("zqplain1x");
    await page.reload();
    await expect(slide).toContainText("zqplain1x");
    await expectAccessible(page);
    await page.keyboard.press("ArrowLeft");
    await expect(slide).not.toContainText("zqplain1x");
    await page.keyboard.press("Escape");
    await expect(page.getByRole("region", { name: "Slides" })).toContainText("if x:");
    await expect(slide).toBeHidden();
  });
});

test("a test with every type prints with its marks, and its key is a mark scheme", async ({
  page,
  author,
}) => {
  const id = author.addQuiz({ name: "Science", questions: SCIENCE_TEST });
  const path = `/quizmaster/quiz/${id}/print`;
  const [sheet, key] = [page.getByRole("article").first(), page.getByRole("article").last()];

  const response = await page.goto(`${path}?key=without`);
  expect(await response.text()).not.toMatch(/melts|moisture|only the brand|8 m\/s/);
  await expect(sheet).toContainText("Score/ 18");
  await expect(sheet.getByRole("listitem").nth(2)).toContainText("[2 marks]WorkingAnswer");
  await expect(sheet.getByText("Working")).toHaveCount(1);

  await page.getByLabel("Answer key").selectOption("Included");
  await expect(key).toContainText("Total: 18 marks");
  await expect(key).toContainText("a missing or wrong unit earns 1 mark");
  await expect(key).toContainText(/Any two of:.*water.*Also accept: moisture/);
  const [, letter] = /force → (\w): newton/.exec(await key.innerText()) ?? [];
  await expect(sheet).toContainText(`${letter} newton`);
  await page.setViewportSize({ width: 360, height: 640 });
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await page.getByLabel("Quiz night").check();
  await expect(key).toContainText(/Round 1.*Score\/ 11.*Round 2.*Score\/ 7/);
});

test("an author prints a starter pack, but cannot add another's quiz to it", async ({
  page,
  author,
  addAuthor,
}) => {
  const owner = await addAuthor(`not ${author.name}`);
  const id = owner.addQuiz({ name: "Secret test", questions: numberedQuestions(3) });
  const added = await page.goto(`/quizmaster/quiz/films-and-tv/print?also=${id}`);
  expect(await added.text()).not.toMatch(/Secret test|zqplain/);
  await expect(page.getByText("deleted or not yours")).toBeVisible();
  await expect(page.getByText("Model-written")).toBeVisible();
  await expect(page.getByRole("article").first().getByRole("listitem")).toHaveCount(100);
});
