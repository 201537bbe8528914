import { describe, expect, test } from "vitest";
import { problemsWith, repeatKey } from "@/lib/quiz/problems";
import { MARKINGS } from "@/lib/quiz/quiz";
import { mark } from "@/lib/server/judge/marking";
import { readPacks } from "@/lib/server/quiz/packs";

const packs = readPacks("packs");
const everyQuestion = packs.flatMap(({ questions }) => questions);

test("no question or id stands twice across the packs", () => {
  expect(new Set(everyQuestion.map(({ id }) => id)).size).toBe(everyQuestion.length);
  expect(new Set(everyQuestion.map(({ text }) => repeatKey(text))).size).toBe(everyQuestion.length);
});

describe.each(packs)("$name", ({ questions, language, modelWritten }) => {
  const asked = questions.map((question) => ({
    ...question,
    question: question.text,
    language,
    otherAnswers: questions.filter((other) => other !== question).map(({ answer }) => answer),
  }));

  test("is labelled, and has 100 questions within the limits, with three wrong answers each", () => {
    expect(modelWritten).toBe(true);
    expect(questions).toHaveLength(100);
    expect(questions.flatMap((question) => problemsWith(question, false))).toEqual([]);
    expect(questions.filter(({ wrong }) => new Set(wrong).size !== 3)).toEqual([]);
  });

  test("gives no answer away in its question", () => {
    const givenAway = asked.filter(
      (one) => mark({ ...one, keywords: [one.answer, ...one.keywords] }, one.text, "classic").verdict !== "wrong",
    );
    expect(givenAway.map(({ id }) => id)).toEqual([]);
  });

  test.each(MARKINGS)("%s marking takes every keyword and no wrong answer", (marking) => {
    const mismarked = asked.flatMap((one) => [
      ...one.keywords.filter((typed) => mark(one, typed, marking).verdict === "wrong"),
      // Unlisted, so that it is the answer and the keywords that are being tested.
      ...one.wrong.filter((typed) => mark({ ...one, wrong: [] }, typed, marking).verdict !== "wrong"),
    ].map((typed) => `${one.id}: ${typed}`));
    expect(mismarked).toEqual([]);
  });
});
