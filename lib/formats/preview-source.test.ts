import { expect, test } from "vitest";
import { prepareImport } from "./prepare";
import { previewOf } from "./preview";
import { readWrittenText } from "./text/read";

function look(text, choices = {}, pages = {}) {
  const read = readWrittenText(text, choices).value;
  const prepared = prepareImport(read.quizzes, choices, { locale: "en", takenNames: [] });
  return previewOf(read, prepared, pages);
}

const wordsOf = ({ spans }) => spans.map(({ text }) => text).join("");

test("a question is shown with its heading, and with its own entry of a key far below", () => {
  const { lists } = look(
    "Round 1\n1. Longest river?\n2. Highest peak?\n3. Largest sea?\n\nAnswers\n1. Nile  2. Everest  3. Coral",
  );
  const [first, second] = lists.others.rows;
  expect(first.lines.map(wordsOf)).toEqual(["Round 1", "1. Longest river?", "1. Nile … "]);
  expect(second.lines.map(wordsOf)).toEqual(["2. Highest peak?", " …   2. Everest … "]);
  expect(second.lines[1]).toMatchObject({ number: 7, isApart: true });
});

test("every unused line of a long file is on some page, and each page is small", () => {
  const headings = Array.from({ length: 150 }, (_, at) => `Section ${at + 1}`);
  const text = headings.map((each, at) => `${each}\n${at + 1}. What is ${at}?\nAnswer: x${at}\n`);
  const previews = Array.from({ length: 3 }, (_, unused) => look(text.join("\n"), {}, { unused }));
  expect(previews.flatMap(({ unused }) => unused.rows.map(wordsOf))).toEqual(headings);
  expect(JSON.stringify(previews[0].lists).length).toBeLessThan(60_000);
});

test("a mend holds whether the rounds are one quiz or several", () => {
  const text = "Round 1\n1. Longest river? Nile\nRound 2\n1. Highest peak? K2";
  const { key, question } = look(text).lists.others.rows[1];
  const mends = { [key]: { ...question, answer: "Everest" } };
  for (const roundsApart of [true, false]) {
    const { lists, newQuizCount } = look(text, { mends, roundsApart });
    expect(newQuizCount).toBe(roundsApart ? 2 : 1);
    expect(lists.others.rows.map((row) => row.question.answer)).toEqual(["Nile", "Everest"]);
  }
});
