import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { listQuestions } from "@/lib/server/quiz/questions";
import { changeableBy, selectQuizzes } from "@/lib/server/quiz/quizzes";
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  numberedQuestions,
  signIn,
  test,
} from "../support/test";

const rowsOf = (count: number) =>
  numberedQuestions(count)
    .map(({ text, answer }) => `${text}\t${answer}`)
    .join("\n");

async function chooseFile(page: Page, name: string, content: string | Buffer) {
  const picker = page.getByLabel(/^Choose (a|another) file$/);
  await expect(picker).toBeEnabled();
  await picker.setInputFiles({
    name,
    mimeType: "application/octet-stream",
    buffer: Buffer.from(content),
  });
}

test("a teacher previews a messy file, puts it right and imports it once", async ({
  page,
  author,
  db,
}) => {
  const library = () => selectQuizzes(db, changeableBy(author.id));
  const long = `${"Which very long river ".repeat(8)}is this?`;
  await page.goto("/quizmaster/import");

  await page.setViewportSize({ width: 360, height: 640 });
  await chooseFile(page, "rivers.pdf", "%PDF-1.7");
  const refusal = page.getByRole("main").getByRole("alert");
  await expect(refusal).toContainText("That file is damaged or cut short.");
  await expect(refusal).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 1366, height: 768 });

  const lines = [
    "Year 6",
    "Question;Answer;Also",
    "Which river crosses Paris?;The Seine;Seine",
    "Which has no answer?;;",
    `${long};The Nile;`,
    "which river crosses paris;Seine;",
  ];
  await chooseFile(page, "Rivers.csv", lines.join("\r\n"));
  const preview = page.getByRole("region", { name: "Preview" });
  await expect(preview).toContainText("Row 4 There is no answer.");
  await expect(page.getByLabel("Turn on long questions")).toBeChecked();
  await page.getByLabel("Turn on long questions").uncheck();
  await expect(preview).toContainText("Row 5 The question is longer than 154 characters.");
  await expect(preview).toContainText("Row 6 Repeats row 3.");
  await expect(preview.getByRole("listitem").nth(1)).toBeInViewport({ ratio: 1 });
  await expect(page.getByLabel("Name of the quiz")).toHaveValue("Rivers");
  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 640 });
  await expectNoSidewaysScroll(page);

  await page.getByLabel("Turn on long questions").check();
  await page.getByLabel("Leave out the repeats").check();
  await page.getByLabel("Column C").selectOption("Also accept (keywords)");
  await page.getByLabel("Name of the quiz").fill("Great rivers");
  await expect(page.getByRole("button", { name: "Import 2 questions and 1 draft" })).toBeEnabled();

  // A mend outlives a request that fails.
  await page.route(/\/preview$/, (route) => route.abort(), { times: 1 });
  await page.getByRole("button", { name: "Mend: Row 4" }).click();
  await page.getByRole("dialog").getByLabel("Answer", { exact: true }).fill("This one");
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(preview).toContainText("This one Mended");
  expect(library()).toEqual([]);

  // The first reply is lost after the server has stored the quiz.
  await page.route(
    /\/api\/imports\/[\w-]+$/,
    async (route) => {
      const url = route.request().url().replace("quiz.test", "127.0.0.1");
      const headers = { ...(await route.request().allHeaders()), origin: new URL(url).origin };
      await route.fetch({ url, headers });
      await route.abort();
    },
    { times: 1 },
  );
  const store = page.getByRole("button", { name: "Import 3 questions" });
  await store.click();
  await expect(preview).toContainText("The server did not answer.");
  await expect(page.getByRole("button", { name: "Mend: Row 4" })).toBeDisabled();
  await expect(page.getByLabel("Name of the quiz")).toBeDisabled();
  expect(library()).toHaveLength(1);
  await store.click();

  const [quiz] = library();
  await page.waitForURL(`/quizmaster/quiz/${quiz.id}`);
  expect(library()).toMatchObject([{ name: "Great rivers", longQuestions: true }]);
  expect(listQuestions(db, quiz.id)).toMatchObject([
    { answer: "The Seine", keywords: ["Seine"] },
    { answer: "This one" },
    { text: long },
  ]);

  await page.getByRole("button", { name: "Undo import" }).click();
  await page.getByRole("button", { name: "Undo the import" }).click();
  await page.waitForURL("/quizmaster");
  await expect(page.getByText("The import is undone.")).toBeVisible();
  expect(library()).toEqual([]);
});

test("pasted rows fill a quiz, and the rest become a further part", async ({
  page,
  author,
  db,
}) => {
  const id = author.addQuiz({ name: "Things", questions: numberedQuestions(90, "old") });
  await page.goto(`/quizmaster/import?into=${id}`);
  await expect(page.getByRole("heading", { name: "Add questions to Things" })).toBeVisible();
  await page.getByLabel("Or paste your questions").fill(rowsOf(31));
  await page.getByRole("button", { name: "Leave out: Row 31" }).click();
  await expect(
    page.getByText("This quiz has room for 10 more. The rest go into a new part."),
  ).toBeVisible();
  await page.getByRole("button", { name: "Import 30 questions" }).dblclick();
  await page.waitForURL("/quizmaster");
  expect(selectQuizzes(db, changeableBy(author.id))).toMatchObject([
    { name: "Things", questionCount: 100 },
    { name: "Things (part 2)", questionCount: 20 },
  ]);
});

test("a downloaded quiz opens as the same quiz in a colleague's library", async ({
  page,
  author,
  addAuthor,
  newDevice,
  db,
}) => {
  const question = {
    text: "Hva er 水?",
    answer: "Vann",
    keywords: ["H₂O"],
    wrong: ["Ild"],
    showChoices: true,
    note: "Kinesisk",
  };
  const settings = {
    name: "Blåbær 水",
    language: "nb",
    marking: "classic",
    kind: "general",
  } as const;
  const id = author.addQuiz({ ...settings, questions: [question] });
  await page.goto("/quizmaster");
  const downloading = page.waitForEvent("download");
  await page.evaluate((href) => location.assign(href), `/api/quizzes/${id}/download`);
  const download = await downloading;
  expect(download.suggestedFilename()).toBe("Blåbær 水.quiz.json");

  const other = await newDevice();
  const colleague = await addAuthor("colleague");
  await signIn(other, colleague.name);
  await other.goto("/quizmaster/import");
  await expect(other.getByLabel("Choose a file")).toBeEnabled();
  const dataTransfer = await other.evaluateHandle(
    (text) => {
      const dragged = new DataTransfer();
      dragged.items.add(new File([text], "sent.quiz.json"));
      return dragged;
    },
    readFileSync(await download.path(), "utf8"),
  );
  await other.getByText("Drop a file here").dispatchEvent("drop", { dataTransfer });
  await other.getByRole("button", { name: "Import 1 question" }).click();
  await other.waitForURL("/quizmaster/quiz/*");
  const [copy] = selectQuizzes(db, changeableBy(colleague.id));
  expect(copy).toMatchObject(settings);
  expect(listQuestions(db, copy.id)).toMatchObject([question]);
});

test("a teacher pastes a test with types and marks, and mends a pair without losing the rest", async ({
  page,
  author,
  db,
}) => {
  await page.goto("/quizmaster/import");
  await page
    .getByLabel("Or paste your questions")
    .fill(
      [
        "Question\tType\tMarks\tAnswer\tWrong",
        "Ice ___ and water ___.\tgaps\t\tmelts | thaws; boils\t",
        "Match each to its unit.\tmatch\t4\tforce = newton; joule\twatt",
        "Plan a fair test.\topen\t3\t\t",
      ].join("\n"),
    );
  const preview = page.getByRole("region", { name: "Preview" });
  await expect(preview).toContainText("(1) melts (2) boils Fill the gaps 2 marks");
  await expect(preview).toContainText("Answer 2 has nothing to be matched with.");
  await expect(page.getByLabel("Column C")).toHaveValue("marks");

  await page.getByRole("button", { name: "Mend: Row 3" }).click();
  await page.setViewportSize({ width: 360, height: 640 });
  await page.getByLabel("Item 2").fill("energy");
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.getByRole("button", { name: "Done" }).click();
  await page.getByRole("button", { name: "Import 3 questions" }).click();
  await page.waitForURL(/\/quizmaster\/quiz\//);

  const [quiz] = selectQuizzes(db, changeableBy(author.id));
  expect(listQuestions(db, quiz.id)).toMatchObject([
    { type: "gaps", parts: [{ answer: "melts", keywords: ["thaws"] }, { answer: "boils" }] },
    {
      type: "match",
      marks: 4,
      parts: [{ prompt: "force" }, { prompt: "energy" }],
      wrong: ["watt"],
    },
    { type: "open", marks: 3 },
  ]);
});
