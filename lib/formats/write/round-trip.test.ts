import fc from "fast-check";
import { expect, test } from "vitest";
import { readQuestions } from "@/lib/formats/read";
import { sift } from "@/lib/formats/sift";
import { BLANK_QUESTION, newQuizSettings } from "@/lib/quiz/quiz";
import { FORMS, READINGS } from "@/lib/quiz/reading";
import { tidyLine } from "@/lib/quiz/text";
import { filled, words } from "@/testing/awkward-text";
import { WRITERS } from "./writers";

const question = fc
  .record({
    text: filled,
    answers: fc.uniqueArray(filled, { minLength: 1, maxLength: 7, selector: tidyLine }),
    keywordCount: fc.nat(2),
    showChoices: fc.boolean(),
    note: words,
  })
  .map(({ answers: [answer, ...others], keywordCount, ...rest }) => ({
    ...rest,
    answer,
    keywords: others.slice(0, keywordCount),
    wrong: others.slice(keywordCount),
  }));

const withReading = fc
  .tuple(
    question,
    fc.record(
      { markAs: fc.constantFrom(...READINGS), form: fc.constantFrom(...FORMS) },
      { requiredKeys: [] },
    ),
  )
  .map(([plain, chosen]) => ({ ...plain, ...chosen }));

const quizzesOf = (questions) =>
  fc
    .array(fc.array(questions, { minLength: 1, maxLength: 5 }), { minLength: 1, maxLength: 3 })
    .map((lists) => lists.map((each, index) => quizOf(`Quiz ${index}`, each)));

const quizOf = (name, questions) => ({ ...newQuizSettings(name, "en"), questions });

async function readBack(format, quizzes, findPicture = () => undefined, locale = "en") {
  const file = await WRITERS[format].write(quizzes, findPicture, locale);
  const read = readQuestions(new Uint8Array(await file.arrayBuffer()));
  expect(read.refusal).toBeUndefined();
  return read.value.quizzes;
}

const questionsIn = (quizzes) =>
  quizzes.map(({ items }) => items.map((item) => item.question ?? item));

test.each([
  ["json", "en"],
  ["csv", "en"],
  ["csv", "nb"],
  ["xlsx", "en"],
])("%s in %s reads back as the very same questions", async (format, locale) => {
  await fc.assert(
    fc.asyncProperty(quizzesOf(fc.oneof(question, withReading)), async (quizzes) => {
      expect(questionsIn(await readBack(format, quizzes, undefined, locale))).toEqual(
        quizzes.map((quiz) => quiz.questions),
      );
    }),
  );
});

test("a quiz file is version 2 if an author has chosen a reading, which other tools do not use", async () => {
  const plain = { ...BLANK_QUESTION, text: "Word 1", answer: "eighth" };
  const chosen = { ...plain, markAs: "spelling" };
  const versionOf = async (one) =>
    JSON.parse(await (await WRITERS.json.write([quizOf("Words", [one])])).text()).version;
  expect([await versionOf(plain), await versionOf(chosen)]).toEqual([1, 2]);
  for (const format of ["moodle", "kahoot", "text"])
    expect(WRITERS[format].lossesOf(chosen).readings).toBe(1);
});

test("Moodle XML reads back as the same questions, though choices need a wrong answer", async () => {
  const sound = withReading.map((one) => ({
    ...one,
    showChoices: one.showChoices && one.wrong.length > 0,
  }));
  await fc.assert(
    fc.asyncProperty(quizzesOf(sound), async (quizzes) => {
      expect(questionsIn(await readBack("moodle", quizzes))).toEqual(
        quizzes.map((quiz) => quiz.questions),
      );
    }),
  );
});

test("a Kahoot sheet reads back as the same questions with up to three wrong answers", async () => {
  const fitting = question.filter((each) => !WRITERS.kahoot.misfitOf(each));
  const core = ({ text, answer, wrong }) => ({ text, answer, wrong: wrong?.slice(0, 3).sort() });
  await fc.assert(
    fc.asyncProperty(quizzesOf(fitting), async (quizzes) => {
      expect(questionsIn(await readBack("kahoot", quizzes)).map((each) => each.map(core))).toEqual(
        quizzes.map((quiz) => quiz.questions.map(core)),
      );
    }),
    { numRuns: 50 },
  );
});

test("flash cards read back as the same questions and answers, each on one line", async () => {
  const sides = ({ text, answer }) => [text, answer].map((side) => side?.replace(/[\t\n]+/g, " "));
  await fc.assert(
    fc.asyncProperty(quizzesOf(question), async (quizzes) => {
      const read = questionsIn(await readBack("text", quizzes));
      expect(read.flat().map(sides)).toEqual(quizzes.flatMap((quiz) => quiz.questions).map(sides));
    }),
  );
});

const PLAIN = { ...BLANK_QUESTION, text: "Which flag is <this> & that?\nLook.", answer: "Peru" };

test.each(["csv", "xlsx", "moodle"])("%s keeps apart quizzes of the same name", async (format) => {
  const quizzes = ["=Blåbær & 東京", "=Blåbær & 東京"].map((name) => quizOf(name, [PLAIN]));
  expect((await readBack(format, quizzes)).map((quiz) => quiz.settings.name)).toEqual([
    "=Blåbær & 東京",
    "=Blåbær & 東京 (2)",
  ]);
});

test.each(["json", "csv", "xlsx", "moodle"])("%s keeps a typed question typed", async (format) => {
  const typed = { ...PLAIN, text: "Which of these is in America?", wrong: ["Mali", "Laos"] };
  const { kept } = sift(await readBack(format, [quizOf("Lands", [typed])]), {});
  expect(kept.flat().map((item) => item.question)).toEqual([typed]);
});

test.each(["json", "moodle"])("%s carries a picture and its description", async (format) => {
  const picture = { hash: "abc", alt: 'Red, "white" & <red>', width: 1, height: 1 };
  const file = { hash: "abc", type: "image/png", bytes: Uint8Array.of(137, 80, 0, 255) };
  const quiz = quizOf("Flags", [{ ...PLAIN, picture }]);
  const [item] = (await readBack(format, [quiz], () => file))[0].items;
  expect(item.question).toEqual(PLAIN);
  expect([item.picture.alt, ...item.picture.bytes]).toEqual([picture.alt, ...file.bytes]);
});

test.each([
  [
    "a first card that reads as a header",
    [
      ["Question", "Answer"],
      ["Red planet?", "Mars"],
    ],
  ],
  [
    "a header the other way round",
    [
      ["Back", "Front"],
      ["Red planet?", "Mars"],
    ],
  ],
  [
    "answers that are questions",
    [
      ["Mars", "Which is red?"],
      ["Sun", "Which shines?"],
    ],
  ],
])("flash cards keep %s", async (_, cards) => {
  const questions = cards.map(([text, answer]) => ({ ...BLANK_QUESTION, text, answer }));
  expect(questionsIn(await readBack("text", [quizOf("Cards", questions)]))).toEqual([questions]);
});
