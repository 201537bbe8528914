import { expect, test } from "vitest";
import { BLANK_QUESTION, newQuizSettings } from "@/lib/quiz/quiz";
import { writeQuizFile } from "@/testing/files";
import { readQuestions } from "./read";
import { needsChoices } from "./show-choices";
import { sift } from "./sift";

const asking = (text, answer = "Oak", ...wrong) => ({
  ...BLANK_QUESTION,
  text,
  answer,
  wrong: wrong.length > 0 ? wrong : ["Elm"],
});

test.each([
  ["Which of these is a tree?"],
  ["Which tree of the following grows slowest?"],
  ["Which tree isn’t evergreen?"],
  ["What is NOT a conifer?"],
  ["All are conifers except:"],
  ["Find the odd one out."],
  ["Which statement is true?"],
  ["Hvilket av disse er et tre?"],
  ["Hvilket tre er ikke et bartre?"],
  ["Hvem skal ut?"],
  ["Welcher dieser Bäume ist giftig?"],
  ["¿Cuál de los siguientes es un árbol?"],
  ["Lequel est un arbre ?"],
  ["Что из перечисленного является деревом?"],
  ["下列哪个是树？"],
  ["What has leaves?", "All of the above."],
  ["What has leaves?", "Both A and B"],
  ["Hva har blader?", "Eik", "Ingen av disse"],
  ["Oaks bear acorns.", "True", "False"],
  ["Why do leaves fall?", "So that the tree loses less water while the ground is frozen"],
])("%s (%s) needs its choices", (...parts) => {
  expect(needsChoices(asking(...parts))).toBe(true);
});

test.each([
  ["Which tree bears acorns?"],
  ["Who ruled in the following year?"],
  ["Who wrote “To be or not to be”?"],
  ["Which letter is in every name except one, Elm?"],
  ["Hvilket tre har nøtter?"],
  ["Which vitamins are in liver?", "Vitamins A and D"],
])("%s can be typed", (...parts) => {
  expect(needsChoices(asking(...parts))).toBe(false);
});

test("a question without wrong answers has no choices to show", () => {
  expect(needsChoices({ ...asking("Which of these?"), wrong: [] })).toBe(false);
});

test("a table's question is marked, and a quiz file's is left as its author set it", () => {
  const shown = (text) =>
    sift(readQuestions(Buffer.from(text)).value.quizzes, {}).kept[0][0].question.showChoices;
  const quiz = { ...newQuizSettings("Trees", "en"), questions: [asking("Which of these?")] };
  expect(shown("Question,Answer,Wrong answer\nWhich of these?,Oak,Elm")).toBe(true);
  expect(shown(writeQuizFile([quiz]))).toBe(false);
});
