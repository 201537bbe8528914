import { expect, test } from "vitest";
import { trialSchema } from "@/lib/authoring/editor/schema";
import { LIMITS } from "@/lib/quiz/limits";
import { problemsWith } from "@/lib/quiz/problems";
import { BLANK_QUESTION } from "@/lib/quiz/quiz";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { MOST_QUESTION_BYTES, readJson } from "@/lib/server/http/requests";
import { findQuiz } from "@/lib/server/quiz/quizzes";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { scratchQuiz } from "@/testing/quiz";
import { SCIENCE_TEST } from "@/testing/science-test";
import { tryAnswer } from "./trials";

test.each([
  ["gaps", ["melts", "freezes"], { earned: 1, grade: { parts: [true, false] } }],
  ["choices", ["copper", "zinc", "neon"], { earned: 1, kind: "partly" }],
  ["order", ["Mercury", "Earth", "Jupiter", "Neptune"], { earned: 1, kind: "right" }],
  ["match", ["newton", "watt", "ampere"], { earned: 2 }],
  ["open", ["By being careful."], { earned: 0, grade: { rule: "unmarked" } }],
])("a tried answer to %s gets a player's marks", async (type, typed, outcome) => {
  const db = scratchDatabase();
  const quiz = findQuiz(db, scratchQuiz(db, scratchAuthor(db), []), undefined)!;
  const content = SCIENCE_TEST.find((question) => question.type === type)!;
  expect(await tryAnswer(db, quiz, { questionId: "", content, typed })).toMatchObject({
    value: { outcome },
  });
});

test("the largest question fits in a request", async () => {
  const answer = "𠮷".repeat(LIMITS.answer);
  const [keywords, wrong] = [LIMITS.keywords, LIMITS.wrongAnswers].map((count) =>
    Array(count).fill(answer),
  );
  const parts = Array(LIMITS.parts).fill({ answer, keywords, wrong });
  const content: QuestionContent = { ...BLANK_QUESTION, type: "points", text: "Why?", parts };
  expect(problemsWith(content, true)).toEqual([]);
  const body = JSON.stringify({ questionId: "", content, typed: [] });
  const request = new Request("http://quiz.test", { method: "POST", body });
  expect(await readJson(request, trialSchema, MOST_QUESTION_BYTES)).toMatchObject({ ok: true });
});
