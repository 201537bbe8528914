import fc from "fast-check";
import { expect, test } from "vitest";
import { BLANK_QUESTION } from "@/lib/quiz/quiz";
import { BLANK_DRAFT, contentOfDraft, draftOf, splitEntries } from "./draft";
import { replayTyping } from "./replay";

test("parts entries at semicolons and drops empty ones", () => {
  expect(splitEntries(" eight;8 ;; VIII;")).toEqual(["eight", "8", "VIII"]);
});

test("a question comes through the form unchanged, whatever semicolons and line breaks it holds", () => {
  const words = fc
    .string({ unit: fc.constantFrom(";", "\\", " ", "a", "\n") })
    .map((text) => text.trim())
    .filter((text) => text !== "");
  fc.assert(
    fc.property(words, fc.array(words), fc.array(words), (text, keywords, wrong) => {
      const question = { ...BLANK_QUESTION, text, keywords, wrong };
      expect(contentOfDraft(draftOf(question))).toEqual(question);
    }),
  );
});

test("lines typed before the script ran become questions and a draft", () => {
  expect(replayTyping(BLANK_DRAFT, "One?\n1\none\nTwo?\n2", 100)).toMatchObject({
    finished: [{ text: "One?", answer: "1", keywords: ["one"] }],
    draft: { text: "Two?", answer: "2" },
    field: "answer",
  });
});

test("an early question that does not fit stays in the form", () => {
  expect(replayTyping(BLANK_DRAFT, "One?\n1\n\n", 0)).toMatchObject({
    finished: [],
    draft: { text: "One?", answer: "1" },
  });
});
