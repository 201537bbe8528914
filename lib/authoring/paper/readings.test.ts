import { expect, test } from "vitest";
import { describe } from "@/lib/judge/describe";
import { BLANK_QUESTION } from "@/lib/quiz/quiz";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { LIBRARIES } from "@/lib/server/judge/libraries";
import { howRead } from "./readings";

const read = (question: Partial<QuestionContent>) =>
  howRead({ ...BLANK_QUESTION, ...question }, "en", (asked) => describe(asked, LIBRARIES));

test.each([
  ["Work out 3/4 + 1/8.", "7/8", 1, true],
  ["Solve 2x + 1 = 9.", "x = 4", 1, true],
  ["Regn ut 12 · 14.", "168", 1, true],
  ["A bus goes 90 km in 2 hours. How fast is that?", "45 km/h", 2, true],
  ["In which year did Carter find the tomb?", "1922", 1, false],
  ["In which year did the war end?", "1945", 2, false],
  ["What is 7 × 8?", "56", 1, false],
  ["Find the verb: the dog barked.", "barked", 2, false],
])("“%s” (%s, %i marks) has room for working: %s", (text, answer, marks, isWorked) => {
  expect(read({ text, answer, marks }).isWorked ?? false).toBe(isWorked);
});

test("trivia adds nothing to a stored paper, which so keeps its code", () => {
  expect(read({ text: "Who wrote Emma?", answer: "Jane Austen" })).toEqual({});
  expect(read({ text: "How many legs has an insect?", answer: "6" })).toEqual({});
  expect(read({ text: "How many months has a year?", answer: "12" })).toEqual({});
  expect(read({ text: "Who accidentally found penicillin?", answer: "Fleming" })).toEqual({});
});

test("an equation is read as one, whatever stands over its arrow", () => {
  const answer = String.raw`$\ce{6CO2 + 6H2O ->[light] C6H12O6 + 6O2}$`;
  expect(read({ text: "Write the equation.", answer }).readings?.[0]?.reading).toBe("formula");
});

test("each gap is read by itself", () => {
  const parts = [{ answer: "weight" }, { answer: "58.8 N ± 0.5", form: "withUnit" as const }];
  const { readings } = read({ type: "gaps", text: "Its ___ is ___.", parts });
  expect(readings?.[1]?.facts.map(({ code }) => code)).toEqual(["between", "unitNeeded"]);
  expect(readings?.[0]?.reading).toBe("words");
});
