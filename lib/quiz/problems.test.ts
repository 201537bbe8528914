import { expect, test } from "vitest";
import { problemsWith, repeatKey } from "./problems";
import { BLANK_QUESTION } from "./quiz";
import type { QuestionContent } from "./quiz";

const codesFor = (changes: Partial<QuestionContent>, long = false) =>
  problemsWith({ ...BLANK_QUESTION, text: "Why?", answer: "So", ...changes }, long).map(
    ({ code }) => code,
  );

test("a question may be 154 characters, or 2,000 with long questions on", () => {
  expect(codesFor({ text: "x".repeat(154) })).toEqual([]);
  expect(codesFor({ text: "x".repeat(155) })).toEqual(["textTooLong"]);
  expect(codesFor({ text: "x".repeat(2000) }, true)).toEqual([]);
  expect(codesFor({ text: "x".repeat(2001) }, true)).toEqual(["textTooLong"]);
});

test("names everything that is wrong at once", () => {
  expect(
    codesFor({ text: " ", answer: "", keywords: Array(21).fill("k"), wrong: ["w".repeat(501)] }),
  ).toEqual(["noText", "noAnswer", "tooManyKeywords", "wrongTooLong"]);
});

test("a question repeats another whatever its case and closing mark", () => {
  expect(repeatKey("Capital of  Peru ?")).toBe(repeatKey("capital of peru"));
  expect(repeatKey("What is 2 + 2?")).not.toBe(repeatKey("What is 2 - 2?"));
});
