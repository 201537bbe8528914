import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { BLANK_QUESTION, newQuizSettings } from "@/lib/quiz/quiz";
import { adviceOn } from "./advice";
import { writeCsv } from "./csv";
import { outlookOf } from "./outlook";
import { WRITERS } from "./writers";
import { writeXlsx } from "./xlsx";

const quizOf = (questions, name = "Quiz") => ({
  ...newQuizSettings(name, "en"),
  questions: questions.map((each) => ({ ...BLANK_QUESTION, text: "Who?", answer: "me", ...each })),
});
const textOf = (format, questions, name) =>
  WRITERS[format].write([quizOf(questions, name)], () => undefined).text();
const bytesOf = async (file) => Buffer.from(await (await file).arrayBuffer());
const partOf = async (file, path) => strFromU8(unzipSync(await bytesOf(file))[`xl/${path}`]);
const sheetOf = (name, rows = [["a"]]) => ({ name, rows, widths: [10], headerRow: 0 });

test("CSV guards text that a spreadsheet would work out, but not a number", async () => {
  const file = await bytesOf(writeCsv([["=1+1", "'@x", "-5", -5, "'tis", 'a "b", c']], "en"));
  expect(file.toString()).toBe(`\ufeff'=1+1,''@x,'-5,-5,'tis,"a ""b"", c"\r\n`);
});

test("Norwegian CSV has semicolons and decimal commas, after the same byte-order mark", async () => {
  const rows = [["Blåbær", 2.5, "2.5", "a;b", "=1"]];
  const written = async (locale) => (await bytesOf(writeCsv(rows, locale))).toString();
  expect(await written("nb")).toBe(`\ufeffBlåbær;2,5;2.5;"a;b";'=1\r\n`);
  expect(await written("en")).toBe(`\ufeffBlåbær,2.5,2.5,"a;b",'=1\r\n`);
});

test("no side of a card begins as a formula, and a negative number is left as it is", async () => {
  const sides = ["=1+1", "+A1", "-2+3", "@SUM(A1)", "＝1"];
  const questions = sides.map((side) => ({ text: side, answer: side }));
  expect((await textOf("text", questions)).split("\n").slice(2, -1)).toEqual(
    sides.map((side) => `'${side}\t'${side}`),
  );
  expect(await textOf("text", [{ text: "3 less 8?", answer: "-5" }])).toBe("3 less 8?\t-5\n");
});

test("a workbook types text as text and numbers as numbers, under a frozen header", async () => {
  const file = writeXlsx([sheetOf("Marks", [["Name"], ["=1+1", "007", 7]])]);
  const sheet = await partOf(file, "worksheets/sheet1.xml");
  expect(sheet.match(/t="s"/g)).toHaveLength(3);
  expect(sheet).toMatch(/<c r="C2" s="\d+"><v>7<\/v>/);
  expect(sheet).toContain('state="frozen"');
  expect(sheet).not.toContain("<f>");
});

test("sheets get names that Excel allows, and no two alike", async () => {
  const long = "The kings and queens of England and Wales";
  const names = ["a/b: [c]?", "A B C", "history", "'x'", "***", long, long];
  const workbook = await partOf(writeXlsx(names.map((name) => sheetOf(name))), "workbook.xml");
  expect(Array.from(workbook.matchAll(/ name="(.*?)"/g), ([, name]) => name)).toEqual([
    "a b c",
    "A B C (2)",
    "history (2)",
    "’x’",
    "Sheet",
    "The kings and queens of Englan…",
    "The kings and queens of En… (2)",
  ]);
});

test("Kahoot's questions start in row 9, with the right answer in every place", async () => {
  const questions = Array.from({ length: 40 }, (_, index) => ({
    text: `Number ${index}?`,
    wrong: ["a", "b", "c"],
  }));
  const sheet = await partOf(WRITERS.kahoot.write([quizOf(questions)]), "worksheets/sheet1.xml");
  const keys = Array.from(sheet.matchAll(/<c r="H(\d+)" s="\d+"><v>(\d)</g));
  expect(keys[0][1]).toBe("9");
  expect(new Set(keys.map((key) => key[2]))).toEqual(new Set("1234"));
});

test("Moodle is given no wildcard, and no category inside another", async () => {
  const xml = await textOf("moodle", [{ answer: "2*3" }], "AC/DC");
  expect(xml).toContain("<text>2\\*3</text>");
  expect(xml).toContain("<text>$course$/top/AC//DC</text>");
});

test("cards have Anki's header lines only when one of them needs it", async () => {
  expect(await textOf("text", [{ text: 'Who said\n"no"?' }])).toBe('Who said "no"?\tme\n');
  expect(await textOf("text", [{ text: "#1 hit?", answer: "<b>" }])).toBe(
    '#separator:tab\n#html:false\n"#1 hit?"\t<b>\n',
  );
});

test("each format counts what it leaves out of these very questions", () => {
  const picture = { hash: "a", alt: "", width: 1, height: 1 };
  const quiz = quizOf([
    { picture, note: "n", keywords: ["k"], wrong: [..."abcde"], showChoices: true },
    { note: "n\x01", text: "Two\nlines?" },
  ]);
  const warningsFor = (format, locale = "en") =>
    adviceOn(outlookOf(format, [quiz], 0), locale).warnings.join(" ");
  expect(Object.keys(WRITERS).map((format) => warningsFor(format))).toEqual([
    "",
    "1 picture is left out.",
    "1 picture is left out.",
    "Moodle has no place for 1 keyword and 1 invisible control character. You get them back by importing this file here.",
    "1 picture, 1 note, 1 keyword and 2 wrong answers are left out.",
    expect.stringContaining(
      "1 picture, 2 notes, 1 keyword, 5 wrong answers and 1 line break or tab are left out.",
    ),
  ]);
  expect(warningsFor("csv", "nb")).toBe("1 bilde blir ikke med.");
});

test("cards that lose the choices they are asked with are counted, and the first is named", () => {
  const chosen = { answer: "All of the above", wrong: ["Plums"], showChoices: true };
  const quiz = quizOf([{ wrong: ["w"] }, { ...chosen, text: "Which are fruit?" }, chosen]);
  const warningIn = (locale) => adviceOn(outlookOf("text", [quiz], 0), locale).warnings[0];
  expect(warningIn("en")).toMatch(/^2 questions .*“Which are fruit\? → All of the above”/);
  expect(warningIn("nb")).toMatch(/^2 spørsmål .*«Which are fruit\? → All of the above»/);
});

test("a question past Kahoot's limits is listed and left out, never cut", async () => {
  const quiz = quizOf([
    { text: "q".repeat(120), wrong: ["w".repeat(75)] },
    { text: "q".repeat(121), wrong: ["w"] },
    { wrong: ["w".repeat(76)] },
    {},
  ]);
  const { summary, listed } = adviceOn(outlookOf("kahoot", [quiz], 0), "en").leftOut;
  expect(summary).toBe("3 of 4 questions do not fit, and are left out.");
  expect(listed.map(({ where, reason }) => `${where}: ${reason}`)).toEqual([
    "Question 2: It is longer than 120 characters.",
    "Question 3: One of its answers is longer than 75 characters.",
    "Question 4: It has no wrong answers to choose from.",
  ]);
  const sheet = await partOf(WRITERS.kahoot.write([quiz]), "worksheets/sheet1.xml");
  expect(sheet.match(/<c r="H\d+"/g)).toEqual(['<c r="H8"', '<c r="H9"']);
});

test("a file past either limit of an import comes with a warning", () => {
  const full = quizOf(Array(100).fill({}));
  const warningsFor = (count, bytes) =>
    adviceOn(outlookOf("json", Array(count).fill(full), bytes), "en").warnings;
  expect(warningsFor(200, 20 * 1024 * 1024)).toEqual([]);
  expect(warningsFor(201, 0)[0]).toContain("too large to import");
  expect(warningsFor(1, 20 * 1024 * 1024 + 1)[0]).toContain("too large to import");
});
