import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "@/lib/common/random";
import { wrongAnswersFor } from "./borrowed";
import { BLANK_QUESTION } from "./quiz";
import { foldText } from "./text";

const quizOf = (answers) => answers.map((answer) => ({ ...BLANK_QUESTION, text: "What?", answer }));
const borrow = (answer, others) =>
  wrongAnswersFor(quizOf([answer])[0], quizOf(others), seededRandom(1));

test("borrows numbers for a number, years for a year and words for words", () => {
  const others = ["Lima", "Oslo", "Rome", "12", "Seven", "3.5", "1066", "1814", "1905", "True"];
  expect(borrow("8", others).sort()).toEqual(["12", "3.5", "Seven"]);
  expect(borrow("1492", others).sort()).toEqual(["1066", "1814", "1905"]);
  expect(borrow("Paris", others).sort()).toEqual(["Lima", "Oslo", "Rome"]);
  expect(borrow("false", others)).toEqual(["True"]);
});

test("makes up near numbers where the quiz has too few", () => {
  expect(borrow("1 km", ["Lima"])).toEqual(Array(3).fill(expect.stringMatching(/^[0234] km$/)));
});

test("never offers the answer, a keyword or one choice twice", () => {
  const answer = fc.constantFrom("Lima", "lima", "Oslo", "Rome", "7", "8", "9", "Bonn");
  fc.assert(
    fc.property(
      fc.array(answer, { minLength: 1 }),
      answer,
      fc.integer(),
      (answers, keyword, seed) => {
        const quiz = quizOf(answers);
        const offered = wrongAnswersFor(
          { ...quiz[0], keywords: [keyword] },
          quiz,
          seededRandom(seed),
        );
        const taken = new Set([answers[0], keyword].map(foldText));
        expect(new Set([...taken, ...offered.map(foldText)]).size).toBe(
          taken.size + offered.length,
        );
      },
    ),
  );
});
