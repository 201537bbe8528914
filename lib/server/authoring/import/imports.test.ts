import { eq, sql } from "drizzle-orm";
import { beforeAll, expect, test } from "vitest";
import { BLANK_QUESTION, newQuizSettings } from "@/lib/quiz/quiz";
import { listQuestions } from "@/lib/server/quiz/questions";
import { changeableBy, createQuiz, selectQuizzes, updateQuiz } from "@/lib/server/quiz/quizzes";
import { RECEIPT_LIFE_MS } from "@/lib/server/quiz/receipts";
import { imports } from "@/lib/server/tables/imports";
import { questions, quizzes as quizTable } from "@/lib/server/tables/quiz";
import { ensureCommands } from "@/scripts/bundles.mjs";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { writeQuizFile } from "@/testing/files";
import { ImportThread } from "./import-thread";
import { recentImport, undoImport } from "./import-undo";
import { clearOldImports, previewImport, storeImport } from "./imports";
import { clearAllStages } from "./staging";

beforeAll(ensureCommands);

const rows = (count) => Array.from({ length: count }, (_, n) => `Thing ${n + 1}?\tit`).join("\n");

function setUp() {
  const db = scratchDatabase();
  const author = scratchAuthor(db);
  const upload = (text, choices = {}) => ({ bytes: Buffer.from(text), choices, locale: "en" });
  const quizzes = () => selectQuizzes(db, changeableBy(author));
  return {
    db,
    author,
    upload,
    quizzes,
    library: () => quizzes().map((quiz) => [quiz.name, quiz.questionCount]),
    preview: (text, choices) => previewImport(db, author, "a", upload(text, choices)),
    store: (id, text, choices?, by = author) => storeImport(db, by, id, upload(text, choices), 1),
    addQuiz(count) {
      const questions = Array.from({ length: count }, (_, n) => ({
        ...BLANK_QUESTION,
        text: `Old ${n + 1}?`,
        answer: "a",
      }));
      return createQuiz(db, author, { ...newQuizSettings("Rivers", "nb"), questions }, 0);
    },
  };
}

test("a preview stores nothing", async () => {
  const { preview, library } = setUp();
  expect((await preview(rows(250), { fileName: "Big.csv" })).value).toMatchObject({
    count: 250,
    newQuizCount: 3,
    quizzes: [{ name: "Big" }],
  });
  expect(library()).toEqual([]);
});

test("more than a hundred are split into parts whose names fit", async () => {
  const { store, library } = setUp();
  await store("a", rows(101), { name: "ø".repeat(80) });
  expect(library()).toEqual([
    [`${"ø".repeat(71)} (part 1)`, 100],
    [`${"ø".repeat(71)} (part 2)`, 1],
  ]);
});

test("what overflows the first part of a series becomes its next part", async () => {
  const { store, library } = setUp();
  const [into] = (await store("a", rows(113), { name: "class" })).value;
  await store("b", rows(5), { into });
  expect(library()).toContainEqual(["class (part 3)", 5]);
});

test("the record of an import is cleared once it is old, and its quiz stays", async () => {
  const { db, store, library } = setUp();
  await store("a", rows(2));
  clearOldImports(db, RECEIPT_LIFE_MS);
  expect(db.select().from(imports).all()).toHaveLength(1);
  clearOldImports(db, 2 * RECEIPT_LIFE_MS);
  expect(db.select().from(imports).all()).toEqual([]);
  expect(library()).toHaveLength(1);
});

test("every part of a file named GENERAL is general knowledge", async () => {
  const { store, quizzes } = setUp();
  await store("a", rows(101), { fileName: "general.csv" });
  expect(quizzes().map((quiz) => quiz.kind)).toEqual(["general", "general"]);
});

test("what does not fit into a quiz goes into a further part, once however often it is sent", async () => {
  const { store, library, addQuiz } = setUp();
  const into = addQuiz(98);
  const first = await store("a", rows(5), { into });
  expect(await store("a", rows(5), { into })).toEqual(first);
  expect(library()).toEqual([
    ["Rivers", 100],
    ["Rivers (part 2)", 3],
  ]);
});

test("a failure part of the way through stores nothing", async () => {
  const { db, store, library } = setUp();
  db.run(
    sql`create trigger full before insert on questions when new.text = 'Thing 150?' begin select raise(abort, 'full'); end`,
  );
  await expect(store("a", rows(150))).rejects.toThrow("full");
  expect(db.select().from(quizTable).all()).toEqual([]);
  expect(library()).toEqual([]);
});

test("a long question is left out until long questions are turned on, and is never cut", async () => {
  const { db, store, quizzes, addQuiz } = setUp();
  const [into, text] = [addQuiz(0), `${"Long ".repeat(40)}?`];
  expect((await store("a", `${text}\tyes`, { into })).refusal.code).toBe("nothingToImport");
  await store("a", `${text}\tyes`, { into, longQuestions: true });
  expect(listQuestions(db, into)).toMatchObject([{ text }]);
  expect(quizzes()[0].longQuestions).toBe(true);
});

test("repeats, within the file and of the quiz, are pointed out and can be left out", async () => {
  const { preview, addQuiz } = setUp();
  const [into, text] = [addQuiz(2), "New?\ta\nold 2\tb\nNEW ?\tc"];
  const { count, lists } = (await preview(text, { into })).value;
  expect(count).toBe(3);
  expect(lists.flagged.rows.flatMap((row) => row.reasons)).toMatchObject([
    { code: "alreadyThere", values: { number: 2 } },
    { code: "repeat", values: { number: 1 } },
  ]);
  expect((await preview(text, { into, leaveOutRepeats: true })).value.count).toBe(1);
});

test("a quiz file keeps its settings, and its questions get new ids", async () => {
  const { db, store, quizzes } = setUp();
  const settings = {
    name: "GENERAL",
    folder: "6B",
    kind: "special",
    language: "nb",
    marking: "classic",
    longQuestions: true,
    modelWritten: true,
  };
  const question = { ...BLANK_QUESTION, id: "old", text: "A?", answer: "a" };
  const [id] = (
    await store(
      "a",
      writeQuizFile([
        { ...settings, questions: [question] },
        { ...settings, name: "Unstarted", questions: [] },
      ]),
    )
  ).value;
  expect(quizzes()).toMatchObject([{ ...settings, isOpen: false }, { name: "Unstarted" }]);
  expect(listQuestions(db, id)[0].id).not.toBe("old");
});

test("another author can neither add to a quiz nor learn of an import by its id", async () => {
  const { db, store, addQuiz } = setUp();
  const into = addQuiz(1);
  await store("a", rows(1), { into });
  expect((await store("a", rows(1), { into }, scratchAuthor(db))).refusal.code).toBe("targetGone");
});

test("a quiz whose name is taken is previewed and stored as a copy", async () => {
  const { store, preview, library, addQuiz } = setUp();
  addQuiz(1);
  const file = { fileName: "Rivers.csv" };
  expect((await preview(rows(2), file)).value.quizzes).toMatchObject([{ name: "Rivers (copy)" }]);
  await store("a", rows(2), file);
  await store("b", rows(3), file);
  expect(Object.fromEntries(library())).toEqual({
    Rivers: 1,
    "Rivers (copy)": 2,
    "Rivers (copy 2)": 3,
  });
});

test("an import is unseen until it is whole, and sent twice at once is stored once", async () => {
  const { db, author, upload, library } = setUp();
  const seen = new Set();
  const send = () =>
    storeImport(db, author, "a", upload(rows(1500)), 1, () => seen.add(library().length));
  const [first, second] = await Promise.all([send(), send()]);
  expect(second).toEqual(first);
  expect([...seen].filter((count) => count !== 15)).toEqual([0]);
  expect(db.select().from(quizTable).all()).toHaveLength(15);
});

test("what a cut-off import left is cleared, and nothing else", async () => {
  const { db, addQuiz } = setUp();
  const [whole, cutOff] = [addQuiz(1), addQuiz(2)];
  db.update(quizTable).set({ stage: "old" }).where(eq(quizTable.id, cutOff)).run();
  await clearAllStages(db);
  expect(db.select().from(questions).all()).toMatchObject([{ quizId: whole }]);
});

test("a file is remembered between previews, for its sender alone", async () => {
  const { db, author, preview } = setUp();
  await preview(rows(2));
  const again = (by) => previewImport(db, by, "a", { choices: {}, locale: "en" });
  expect((await again(author)).value.count).toBe(2);
  expect((await again(scratchAuthor(db))).refusal.code).toBe("sendAgain");
});

test.each([
  ["time", { megabytes: 500, milliseconds: 1 }],
  ["memory", { megabytes: 8, milliseconds: 20_000 }],
])("a file that takes too much %s is refused", async (_, allowance) => {
  const surroundings = { locale: "en", takenNames: [] };
  const job = {
    kind: "plan",
    source: "a",
    bytes: Buffer.from(rows(20_000)),
    choices: {},
    surroundings,
  };
  expect((await new ImportThread(allowance).ask(job)).refusal.code).toBe("tooDemanding");
});

test("undoing removes what came in, keeps what was changed since, and is the author's alone", async () => {
  const { db, author, store, library, addQuiz } = setUp();
  const into = addQuiz(97);
  const [, changed] = (await store("a", rows(110), { into })).value;
  updateQuiz(db, changed, { name: "Mine" }, 2);
  db.update(questions).set({ version: "edited" }).where(eq(questions.text, "Thing 2?")).run();
  expect(await undoImport(db, scratchAuthor(db), "a", 3)).toBeUndefined();
  expect(recentImport(db, author, 3)).toMatchObject({ id: "a", count: 110, undone: null });

  const undone = await undoImport(db, author, "a", 3);
  expect(undone).toMatchObject({ keptQuizzes: 1, keptQuestions: 1 });
  expect(await undoImport(db, author, "a", 4)).toEqual(undone);
  expect(library()).toEqual([
    ["Mine", 100],
    ["Rivers", 98],
  ]);
  expect(db.select().from(quizTable).all()).toHaveLength(2);
});
