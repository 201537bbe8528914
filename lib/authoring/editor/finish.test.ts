import { expect, test } from "vitest";
import { LIMITS } from "@/lib/quiz/limits";
import { BLANK_QUESTION, newQuizSettings } from "@/lib/quiz/quiz";
import { BLANK_DRAFT, draftOf } from "./draft";
import { changesToSave } from "./finish";

const content = { ...BLANK_QUESTION, text: "Who?", answer: "Ada" };
const question = { ...content, id: "one", version: "v1" };
const quiz = { settings: newQuizSettings("Quiz", "en"), questions: [question] };

test("a finished draft is added, or replaces the version that it began from", () => {
  expect(changesToSave(draftOf(content), "two", quiz)).toEqual([
    { kind: "add", questionId: "two", content },
  ]);
  expect(changesToSave({ ...draftOf(content, "v0"), answer: "Bo" }, "one", quiz)).toEqual([
    { kind: "update", questionId: "one", base: "v0", content: { ...content, answer: "Bo" } },
  ]);
});

test("a blank or unchanged draft needs no saving", () => {
  expect(changesToSave(BLANK_DRAFT, "two", quiz)).toEqual([]);
  expect(changesToSave(draftOf(content, "v1"), "one", quiz)).toEqual([]);
});

test("a draft that is unfinished, emptied or one too many cannot be saved", () => {
  const full = { ...quiz, questions: Array(LIMITS.questions).fill(question) };
  expect(changesToSave({ ...BLANK_DRAFT, text: "Who?" }, "two", quiz)).toBeUndefined();
  expect(changesToSave({ ...BLANK_DRAFT, base: "v1" }, "one", quiz)).toBeUndefined();
  expect(changesToSave(draftOf(content), "two", full)).toBeUndefined();
});
