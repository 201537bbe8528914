import fc from "fast-check";
import { expect, test } from "vitest";
import { dealVersions } from "@/lib/authoring/paper/deal";
import { USUAL_OPTIONS } from "@/lib/authoring/paper/options";
import { translatorFor } from "@/lib/i18n/translator";
import { answersOfParts } from "@/lib/quiz/part";
import { BLANK_QUESTION } from "@/lib/quiz/quiz";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { SCIENCE_TEST } from "@/testing/science-test";
import { paperFormOf } from "./Printing";

const t = translatorFor("en");

function printed(contents: Partial<QuestionContent>[], seed = 1, versions = 1) {
  const questions = contents.map((one, at) => ({ ...BLANK_QUESTION, ...one, id: `q${at}` }));
  const quiz = { id: "quiz", name: "Quiz", language: "en", questions };
  return dealVersions([quiz], { ...USUAL_OPTIONS, seed, versions })
    .flatMap((version) => version.questions)
    .map((question) => ({
      question,
      offers: paperFormOf(question).offers?.(question) ?? [],
      ...paperFormOf(question).scheme(question, t),
    }));
}

const parts = (...answers: string[]) => answers.map((answer) => ({ answer }));

test("a key's letters and numbers are those of its own version", () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      for (const { question, offers, lines, rules } of printed(SCIENCE_TEST, seed, 4)) {
        if (offers.length === 0) continue;
        if (question.type === "order") {
          const numbers = rules[0]?.match(/\d+/g) ?? [];
          const sorted = numbers.map((number) => answersOfParts(question)[Number(number) - 1]);
          expect(sorted).toEqual(offers.map(({ text }) => text));
        } else {
          for (const { letter, answer } of lines)
            expect(offers.find(({ label }) => label === letter)?.text).toBe(answer);
        }
      }
    }),
    { numRuns: 20 },
  );
});

test("items that are alike may take each other's number", () => {
  const [order] = printed([{ type: "order", parts: parts("the", "cat", "the", "rat") }]);
  expect(order?.rules[0]?.match(/1\/3/g)).toHaveLength(2);
});

test("marks that do not divide among the parts get a scale", () => {
  const four = { type: "gaps" as const, parts: parts("a", "b", "c", "d") };
  const [uneven, even] = printed([
    { ...four, marks: 2 },
    { ...four, marks: 8 },
  ]);
  expect(uneven?.rules).toEqual(["2 right: 1 mark, 4 right: 2 marks."]);
  expect(uneven?.lines[0]?.marks).toBeUndefined();
  expect(even?.lines.map(({ marks }) => marks)).toEqual([2, 2, 2, 2]);
});

test("points say how many are needed only if some are spare", () => {
  const three = { type: "points" as const, parts: parts("a", "b", "c") };
  const leads = printed([{ ...three, marks: 2 }, three]).map(({ lead }) => lead);
  expect(leads).toEqual(["Any two of:", undefined]);
});

test("the most choices that a question can have each get a letter of their own", () => {
  const texts = Array.from({ length: 30 }, (_, at) => `choice ${at}`);
  const [ticks] = printed([
    { type: "choices", parts: parts(...texts.slice(0, 20)), wrong: texts.slice(20) },
  ]);
  const letters = ticks?.offers.map(({ label }) => label).filter((one) => /^[A-Z]+$/.test(one));
  expect(new Set(letters).size).toBe(30);
});
