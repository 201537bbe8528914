import { expect, test } from "vitest";
import { BLANK_QUESTION } from "@/lib/quiz/quiz";
import { prepareImport } from "./prepare";
import { previewOf } from "./preview";

const asked = (text, more = {}) => ({
  question: { ...BLANK_QUESTION, text, answer: "a", ...more },
});
const undecided = {
  fault: { code: "noneRight" },
  excerpt: "Which of these?",
  draft: { wrong: ["x", "y"] },
};
const sheet = (name, ...items) => ({
  settings: { name },
  badSettings: [],
  items: items.map((item, index) => ({ ...item, place: { unit: "row", number: index + 1 } })),
});

function look(quizzes, choices = {}, pages = {}) {
  const outcome = prepareImport(quizzes, choices, { locale: "en", takenNames: [] });
  return { ...previewOf({ format: "xlsx", quizzes }, outcome, pages), ...outcome.plan };
}

test("an unusable item is mended from its draft, and stays where it was in the preview", () => {
  const quizzes = [sheet("One", asked("A?"), undecided)];
  const [{ key, question, standing }] = look(quizzes).lists.flagged.rows;
  expect(standing).toBe("unusable");
  const mend = { ...question, answer: "x", wrong: ["y"], showChoices: false };
  const after = look(quizzes, { mends: { [key]: mend } });
  expect(after.lists.flagged.rows).toMatchObject([{ key, standing: "kept", reasons: [] }]);
  expect(after.created[0].questions[1]).toEqual(mend);
});

test("what is said of a row follows it when rows are added, and spares its twin", () => {
  const twins = [asked("A?"), asked("A?", { answer: "b" })];
  const [{ key }] = look([sheet("One", ...twins)]).lists.flagged.rows;
  const { created } = look([sheet("One", asked("New?"), ...twins)], { leftOut: [key] });
  expect(created[0].questions).toMatchObject([{ text: "New?" }, { text: "A?", answer: "a" }]);
});

test("a sheet that is left out makes no quiz, and the last one can be named", () => {
  const quizzes = [sheet("One", asked("A?")), sheet("Two", asked("B?"))];
  const { created } = look(quizzes, { leftOutQuizzes: [0], name: "Mine" });
  expect(created).toMatchObject([{ name: "Mine", questions: [{ text: "B?" }] }]);
});

test("a swap turns question and answer round, without what belonged to the old answer", () => {
  const { created } = look([sheet("One", asked("dog", { wrong: ["b"] }))], { swap: true });
  expect(created[0].questions).toMatchObject([{ text: "a", answer: "dog", wrong: [] }]);
});

test("rows come a page at a time, and a page past the end is the last", () => {
  const quizzes = [sheet("One", ...Array.from({ length: 120 }, (_, n) => asked(`${n}?`)))];
  const { rows, ...page } = look(quizzes, {}, { others: 9 }).lists.others;
  expect(page).toEqual({ page: 2, size: 50, total: 120 });
  expect(rows).toHaveLength(20);
});
