import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { contentOf, MARKINGS, QUIZ_KINDS } from "@/lib/quiz/quiz";
import { tidyLine } from "@/lib/quiz/text";
import { writeQuizFile } from "@/testing/files";
import { readQuestions } from "./read";
import { sift } from "./sift";
import { attachment } from "./write/file-name";

const open = (text) => readQuestions(Buffer.from(text));
const fileOf = (quizzes, more = {}) =>
  JSON.stringify({ format: "quizmaster", version: 1, quizzes, ...more });

test("a written file reads back as the same quizzes, in any script", () => {
  const words = fc.string({ unit: "binary" }).map((text) => text.trim());
  const filled = words.filter(Boolean);
  const question = fc.record({
    id: fc.uuid(),
    text: filled,
    answer: filled,
    keywords: fc.array(filled, { maxLength: 3 }),
    wrong: fc.array(filled, { maxLength: 3 }),
    showChoices: fc.boolean(),
    note: words,
  });
  const quiz = fc.record({
    name: words.map(tidyLine).filter(Boolean),
    folder: words.map(tidyLine),
    kind: fc.constantFrom(...QUIZ_KINDS),
    language: fc.constantFrom("en", "nb", "und", "pt-BR"),
    marking: fc.constantFrom(...MARKINGS),
    longQuestions: fc.boolean(),
    modelWritten: fc.boolean(),
    questions: fc.array(question, { maxLength: 4 }),
  });
  fc.assert(
    fc.property(fc.array(quiz, { minLength: 1, maxLength: 3 }), (quizzes) => {
      const read = open(writeQuizFile(quizzes)).value.quizzes;
      expect(
        read.map(({ settings, items }) => ({
          ...settings,
          questions: items.map((item) => item.question),
        })),
      ).toEqual(quizzes.map((each) => ({ ...each, questions: each.questions.map(contentOf) })));
    }),
  );
});

test("every starter pack opens whole", () => {
  for (const name of readdirSync("packs").filter((each) => each.endsWith(".quiz.json"))) {
    const { quizzes } = readQuestions(readFileSync(`packs/${name}`)).value;
    expect(sift(quizzes, {}).kept.flat()).toHaveLength(100);
  }
});

test("a byte-order mark, unknown fields, nulls and a bad setting cost no question", () => {
  const questions = [{ text: "When?", answer: 1066, note: null, colour: "red" }];
  const [quiz] = open(
    `\ufeff${fileOf([{ name: "A", marking: "psychic", x: 1, questions }], { y: 2 })}`,
  ).value.quizzes;
  expect(quiz).toMatchObject({
    settings: { name: "A" },
    badSettings: ["marking"],
    items: [{ question: { answer: "1066", note: "" } }],
  });
});

test("each unusable question is named by its number", () => {
  const questions = [
    { text: "A?" },
    { text: "B?", answer: "b" },
    7,
    { text: "D?", answer: "d", wrong: {} },
  ];
  const { unusable } = sift(open(fileOf([{ name: "A", questions }])).value.quizzes, {});
  expect(unusable.map(({ place, reason }) => [place.number, reason.code])).toEqual([
    [1, "noAnswer"],
    [3, "notAQuestion"],
    [4, "damagedField"],
  ]);
});

test.each([
  ["damagedJson", fileOf([]).slice(0, -3)],
  ["otherJson", '{"results": []}'],
  ["otherJson", '[{"text": "A?"}]'],
  ["newerVersion", fileOf("a new shape", { version: 3 })],
  ["damagedQuizFile", fileOf([{ name: "A" }])],
  ["empty", fileOf([])],
])("a file is refused as %s", (code, text) => {
  expect(open(text).refusal.code).toBe(code);
});

test("a download is named after its quiz", () => {
  expect(attachment('../Blåbær: "1/2"', ".quiz.json")).toBe(
    `attachment; filename="Blab_r 1 2.quiz.json"; filename*=UTF-8''Bl%C3%A5b%C3%A6r%201%202.quiz.json`,
  );
});

test("any name makes a header of plain characters that holds no path", () => {
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.string({ unit: "binary", maxLength: 80 })), (name) => {
      expect(attachment(name, ".quiz.json")).toMatch(
        /^attachment; filename="[\w ()&.-]+"; filename\*=UTF-8''[\w%.!~-]+$/,
      );
    }),
  );
});

test.each([{ hash: "abc", alt: "", width: 1, height: 1 }, { data: "flag.png" }, "flag.png"])(
  "a picture that the file only names, as %j, is reported and costs no question",
  (picture) => {
    const questions = [{ text: "Which flag?", answer: "Peru", picture }];
    const [item] = open(fileOf([{ name: "A", questions }])).value.quizzes[0].items;
    expect([item.question.answer, item.question.picture, item.doubt]).toEqual([
      "Peru",
      undefined,
      "pictureMissing",
    ]);
  },
);
