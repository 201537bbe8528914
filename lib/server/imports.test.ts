import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { writeQuizFile } from "@/lib/formats/quiz-file";
import { BLANK_QUESTION, newQuizSettings } from "@/lib/quiz/quiz";
import { previewImport, storeImport } from "./imports";
import { listQuestions } from "./questions";
import { changeableBy, createQuiz, selectQuizzes } from "./quizzes";
import { scratchAuthor, scratchDatabase } from "./scratch-database";

const rows = (count) => Array.from({ length: count }, (_, n) => `Thing ${n + 1}?\tit`).join("\n");

function setUp() {
  const db = scratchDatabase();
  const author = scratchAuthor(db);
  const upload = (text, choices = {}) => ({ bytes: Buffer.from(text), choices, locale: "en" });
  const quizzes = () => selectQuizzes(db, changeableBy(author));
  return {
    db,
    quizzes,
    library: () => quizzes().map((quiz) => [quiz.name, quiz.questionCount]),
    preview: (text, choices) => previewImport(db, author, upload(text, choices)),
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

test("a preview stores nothing", () => {
  const { preview, library } = setUp();
  expect(preview(rows(250), { fileName: "Big.csv" }).value).toMatchObject({
    count: 250,
    newQuizCount: 3,
    quizzes: [{ name: "Big" }],
  });
  expect(library()).toEqual([]);
});

test("more than a hundred are split into parts whose names fit", () => {
  const { store, library } = setUp();
  store("a", rows(101), { name: "ø".repeat(80) });
  expect(library()).toEqual([
    [`${"ø".repeat(71)} (part 1)`, 100],
    [`${"ø".repeat(71)} (part 2)`, 1],
  ]);
});

test("every part of a file named GENERAL is general knowledge", () => {
  const { store, quizzes } = setUp();
  store("a", rows(101), { fileName: "general.csv" });
  expect(quizzes().map((quiz) => quiz.kind)).toEqual(["general", "general"]);
});

test("what does not fit into a quiz goes into a further part, once however often it is sent", () => {
  const { store, library, addQuiz } = setUp();
  const into = addQuiz(98);
  const first = store("a", rows(5), { into });
  expect(store("a", rows(5), { into })).toEqual(first);
  expect(library()).toEqual([
    ["Rivers", 100],
    ["Rivers (part 2)", 3],
  ]);
});

test("a failure part of the way through stores nothing", () => {
  const { db, store, library } = setUp();
  db.run(
    sql`create trigger full before insert on questions when new.text = 'Thing 150?' begin select raise(abort, 'full'); end`,
  );
  expect(() => store("a", rows(150))).toThrow();
  expect(library()).toEqual([]);
});

test("a long question is left out until long questions are turned on, and is never cut", () => {
  const { db, store, quizzes, addQuiz } = setUp();
  const [into, text] = [addQuiz(0), `${"Long ".repeat(40)}?`];
  expect(store("a", `${text}\tyes`, { into }).refusal.code).toBe("nothingToImport");
  store("a", `${text}\tyes`, { into, longQuestions: true });
  expect(listQuestions(db, into)).toMatchObject([{ text }]);
  expect(quizzes()[0].longQuestions).toBe(true);
});

test("repeats, within the file and of the quiz, are pointed out and can be left out", () => {
  const { preview, addQuiz } = setUp();
  const [into, text] = [addQuiz(2), "New?\ta\nold 2\tb\nNEW ?\tc"];
  const { count, repeats } = preview(text, { into }).value;
  expect(count).toBe(3);
  expect(repeats.map((repeat) => repeat.reason)).toMatchObject([
    { code: "alreadyThere", values: { number: 2 } },
    { code: "repeat", values: { number: 1 } },
  ]);
  expect(preview(text, { into, leaveOutRepeats: true }).value.count).toBe(1);
});

test("a quiz file keeps its settings, and its questions get new ids", () => {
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
  const [id] = store(
    "a",
    writeQuizFile([
      { ...settings, questions: [question] },
      { ...settings, name: "Unstarted", questions: [] },
    ]),
  ).value;
  expect(quizzes()).toMatchObject([{ ...settings, isOpen: false }, { name: "Unstarted" }]);
  expect(listQuestions(db, id)[0].id).not.toBe("old");
});

test("another author can neither add to a quiz nor learn of an import by its id", () => {
  const { db, store, addQuiz } = setUp();
  const into = addQuiz(1);
  store("a", rows(1), { into });
  expect(store("a", rows(1), { into }, scratchAuthor(db)).refusal.code).toBe("targetGone");
});

test("a quiz whose name is taken is previewed and stored as a copy", () => {
  const { store, preview, library, addQuiz } = setUp();
  addQuiz(1);
  const file = { fileName: "Rivers.csv" };
  expect(preview(rows(2), file).value.quizzes).toMatchObject([{ name: "Rivers (copy)" }]);
  store("a", rows(2), file);
  store("b", rows(3), file);
  expect(Object.fromEntries(library())).toEqual({
    Rivers: 1,
    "Rivers (copy)": 2,
    "Rivers (copy 2)": 3,
  });
});
