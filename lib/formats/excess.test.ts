import fc from "fast-check";
import { expect, test } from "vitest";
import { isTooIntricate } from "./bounded-json";
import { readQuestions } from "./read";

const refusalOf = (text) => readQuestions(new TextEncoder().encode(text)).refusal?.code;
const QUIZ_FILE = '{"format":"quizmaster","version":1,"quizzes":';
const moodle = (text) =>
  `<quiz><question type="essay"><questiontext format="html"><text>${text}</text></questiontext></question></quiz>`;

test.each([
  ["JSON that nests without end", `{"quizzes":${"[".repeat(1000)}`],
  ["a long list of empty lists", `${QUIZ_FILE}[${"[],".repeat(150_000)}[]]}`],
  ["many such lists", `${QUIZ_FILE}[${`[${"0,".repeat(50_000)}0],`.repeat(21)}[]]}`],
  ["another tool's JSON", `{"incorrect_answers":${"[".repeat(1000)}`],
  ["deep XML", moodle("<a>".repeat(1000))],
  ["wide XML", moodle("<a/>".repeat(250_000))],
  ["XML that is both", moodle(`<b>${"<a/>".repeat(100_000)}</b>`.repeat(11))],
  ["endless attributes", moodle(`<a ${"b='' ".repeat(2000)}/>`)],
  ["endless HTML", moodle(`<![CDATA[${"<img>".repeat(250_000)}]]>`)],
])("%s is refused before it is built", (_, text) => {
  expect(refusalOf(text)).toBe("tooIntricate");
});

test("an Anki line of endless fields is refused", () => {
  expect(refusalOf(`#separator:tab\n${"a\t".repeat(50_000)}`)).toBe("tooManyColumns");
});

test("the most questions, each with every field full, are not too intricate", () => {
  const question = {
    id: "a",
    text: "Q?",
    answer: "A",
    showChoices: true,
    note: "",
    picture: { alt: "", data: "" },
  };
  const full = { ...question, keywords: Array(20).fill("k"), wrong: Array(10).fill("w") };
  const quizzes = Array(200).fill({ name: "Quiz", questions: Array(100).fill(full) });
  expect(refusalOf(`${QUIZ_FILE}${JSON.stringify(quizzes)}}`)).toBeUndefined();
});

test("brackets and commas inside a string count for nothing", () => {
  const text = fc.string({ unit: fc.constantFrom(...'[]{},"\\a') });
  fc.assert(
    fc.property(fc.array(text, { minLength: 1 }), (texts) => {
      const json = JSON.stringify(texts);
      expect([texts.length, texts.length - 1].map((most) => isTooIntricate(json, most))).toEqual([
        false,
        true,
      ]);
    }),
  );
});
