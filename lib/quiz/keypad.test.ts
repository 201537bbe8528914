import { expect, test } from "vitest";
import { keypadFor } from "./keypad";

function keysOf(questions, language = "en") {
  const quiz = { language, questions: questions.map(([text, answer]) => ({ text, answer })) };
  return quiz.questions.map((question) => keypadFor(question, quiz)?.keys.join(""));
}

test("a maths quiz has the same keys whichever of them an answer needs", () => {
  expect(
    keysOf([
      ["Solve x² = 2.", "±√2"],
      ["Work out 6 × 7.", "42"],
      ["Who was Euclid?", "A geometer"],
    ]),
  ).toEqual(["^√π±°≤≥", "^√π±°≤≥", undefined]);
});

test("sums that need only digits, and trivia with a foreign name, get none", () => {
  expect(
    keysOf([
      ["What is 6 × 7?", "42"],
      ["Capital of Colombia?", "Bogotá"],
    ]),
  ).toEqual([undefined, undefined]);
});

test("one accent in a spelling list gives every word the keys", () => {
  expect(
    keysOf([
      ["Spell the name of a place that sells coffee.", "café"],
      ["Spell the number after seven.", "eight"],
    ]),
  ).toEqual(Array(2).fill("éèêàçùâîôûëïœ"));
});

test("a language's accents are all shown, also where the answer has none", () => {
  const french = "éèêàçùâîôûëïœ";
  expect(
    keysOf([
      ["Translate into French: cat", "chat"],
      ["German for dog?", "Hund"],
    ]),
  ).toEqual([french, "äöüß"]);
  expect(keysOf([["cat", "chat"]], "fr")).toEqual([french]);
  expect(
    keysOf(
      [
        ["cat", "chat"],
        ["where", "où"],
        ["boy", "garçon"],
      ],
      "und",
    ),
  ).toEqual([french, french, french]);
});

test("chemistry has its own", () => {
  expect(keysOf([["Give the formula of water.", "H2O"]])).toEqual(["→⇌()+−^"]);
  expect(keysOf([["Give the formula for speed.", "v = d/t"]])).toEqual(["^√π±°≤≥"]);
});
