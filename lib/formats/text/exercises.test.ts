import { describe, expect, it } from "vitest";
import { readQuestions } from "@/lib/formats/read";

const quizzesIn = (text) => readQuestions(new TextEncoder().encode(text)).value.quizzes;
const itemsIn = (text) => quizzesIn(text).flatMap((quiz) => quiz.items);
const shown = ({ question, doubt }) =>
  [question.text, question.answer, ...(doubt ? [doubt] : [])].join("|");
const pairsIn = (text) => itemsIn(text).map(shown);

describe("exercises whose numbers start again", () => {
  const paper = (word) =>
    `${word}1 Write the opposite.\n1. hot - ____\n2. wet - ____\n\n${word}2 Answer briefly.\n1. Who barks?\n2. Who purrs?\n\nAnswers\n`;

  it.each([
    ["Exercise ", "Exercise 1\n1. cold\n2. dry\nExercise 2\n1. dogs\n2. cats"],
    ["Exercise ", "Ex. 2: 1 dogs 2 cats\nEx. 1: 1 cold 2 dry"],
    ["Exercise ", "Exercise 1\n1 cold 2 dry\nExercise 2\n1 dogs 2 cats"],
    ["Q.", "Q.1 (i) cold (ii) dry\nQ.2 (i) dogs (ii) cats"],
    ["Task ", "Task 1: 1. cold 2. dry\nTask 2: 1. dogs 2. cats"],
    ["Q.", "Q.1\n(i) cold\n(ii) dry\nQ.2\n(i) dogs\n(ii) cats"],
  ])("are read under %j with the key %j", (word, key) => {
    expect(quizzesIn(paper(word) + key)).toHaveLength(1);
    expect(pairsIn(paper(word) + key)).toEqual([
      "Write the opposite.\nhot - ____|cold",
      "Write the opposite.\nwet - ____|dry",
      "Who barks?|dogs",
      "Who purrs?|cats",
    ]);
  });

  it("may count in numerals, and be followed by a single question", () => {
    const text =
      "Q.1 Answer briefly. (2x1=2)\n(i) Who barks?\nAns. dogs\n(ii) Who purrs?\nAns. cats\nQ.2 Who moos?\nAns. cows";
    expect(pairsIn(text)).toEqual(["Who barks?|dogs", "Who purrs?|cats", "Who moos?|cows"]);
  });

  it("are not a question with numbered room to write in", () => {
    const text =
      "Q1. Name two gases.\n1. ......\n2. ......\nQ2. Name our star.\n\nAnswers\nQ1. neon, argon\nQ2. Sun";
    expect(itemsIn(text).map(({ question }) => question.text)).toEqual([
      "Name two gases.\n1. ___\n2. ___",
      "Name our star.",
    ]);
  });

  it("are not a question with numbered options", () => {
    const text = "Exercise 1. The red planet is\n1. Io\n2. Mars\n3. Vega\nAnswer: 2";
    expect(pairsIn(text)).toEqual(["The red planet is|Mars"]);
  });
});

describe("a marker's codes", () => {
  it("become marks", () => {
    const text =
      "1. Halve 9.\n2. Solve 2y = 8.\n3. Simplify 2/6.\n\nMark scheme\n1. 4.5 B1 cao\n2. y = 4 M1 A1ft\n3. 1/3 oe (B2)";
    const read = itemsIn(text).map(({ question, doubt }) => [
      question.answer,
      question.marks,
      doubt,
    ]);
    expect(read).toEqual([
      ["4.5", undefined, undefined],
      ["y = 4", 2, undefined],
      ["1/3", 2, undefined],
    ]);
  });

  it("are not the names of vitamins", () => {
    const text = "1. Thiamine is?\n2. Riboflavin is?\n\nAnswers\n1. Vitamin B1\n2. Vitamin B2";
    expect(itemsIn(text).map(({ question }) => question.answer)).toEqual([
      "Vitamin B1",
      "Vitamin B2",
    ]);
  });
});

describe("an answer's wording", () => {
  it.each([
    ["Mars is red.", "True!", "True", ["False"]],
    ["Mars est bleue. (V/F)", "F", "F", ["V"]],
    ["Mars est rouge. Vrai / Faux", "V", "Vrai", ["Faux"]],
    ["What is five in Roman numerals?", "V", "V", []],
  ])("gives %j, answered %j, its choices", (text, key, answer, wrong) => {
    expect(itemsIn(`1. ${text}\nAnswer: ${key}`)[0].question).toMatchObject({ answer, wrong });
  });

  it.each(["accepter :", "auch richtig:", "se acepta", "ook goed", "зачёт:"])(
    "accepts what follows %j",
    (word) => {
      const [{ question }] = itemsIn(`1. Our star?\nAnswer: Sun (${word} Sol)`);
      expect(question).toMatchObject({ answer: "Sun", keywords: ["Sol"] });
    },
  );

  it("does not take the next question for the note of a bold truth", () => {
    const text =
      "1. Red planet? **Mars**\n2. Io is a moon. **True**\n3. The star **Vega** is in Lyra.\n4. Our star?\n   > Sun";
    const answers = itemsIn(text).map(({ question }) => question.answer);
    expect(answers).toEqual(["Mars", "True", "Vega", "Sun"]);
  });
});
