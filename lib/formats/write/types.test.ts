import fc from "fast-check";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { sift } from "@/lib/formats/sift";
import { problemsWith } from "@/lib/quiz/problems";
import { BLANK_QUESTION, contentOf, newQuizSettings, QUESTION_TYPES } from "@/lib/quiz/quiz";
import { FORMS, READINGS } from "@/lib/quiz/reading";
import { countGaps } from "@/lib/quiz/types/gaps/gap-text";
import { keyOf, marksOf } from "@/lib/quiz/types/types";
import { filled, words } from "@/testing/awkward-text";
import { linesIn, quizzesIn } from "@/testing/files";
import { SCIENCE_TEST } from "@/testing/science-test";
import { adviceOn } from "./advice";
import { outlookOf } from "./outlook";
import { WRITERS } from "./writers";

const PICTURE = { hash: "abc", alt: 'A "cell" & its <parts>', width: 200, height: 100 };
const blank = sharp({ create: { width: 200, height: 100, channels: 3, background: "#fff" } });
const FILE = { hash: "abc", type: "image/jpeg", bytes: await blank.jpeg().toBuffer() };
const LABELLED = {
  ...BLANK_QUESTION,
  type: "gaps",
  text: "Label the cell.",
  picture: PICTURE,
  parts: [
    { answer: "nucleus", keywords: ["the core"], spot: { x: 0.251, y: 0.5 } },
    { answer: "wall", spot: { x: 0.9, y: 0.1 } },
  ],
};

const some = (each, minLength, maxLength) => fc.uniqueArray(each, { minLength, maxLength });
const share = fc.double({ min: 0, max: 1, noNaN: true });
const part = fc.record(
  {
    answer: filled,
    keywords: some(filled, 0, 2),
    wrong: some(filled, 0, 2),
    markAs: fc.constantFrom(...READINGS),
    form: fc.constantFrom(...FORMS),
  },
  { requiredKeys: ["answer"] },
);
const merged = (...each) => fc.tuple(...each).map((all) => Object.assign({}, ...all));
const parts = (each, minLength) => fc.array(each, { minLength, maxLength: 4 });
const spotted = merged(part, fc.record({ spot: fc.record({ x: share, y: share }) }));
const BY_TYPE = {
  typed: fc.record({ answer: filled, keywords: some(filled, 0, 2), wrong: some(filled, 0, 2) }),
  gaps: fc.oneof(
    fc.tuple(parts(words, 2), some(part, 4, 4)).map(([around, answers]) => {
      const text = around.join("___");
      return { text, parts: answers.slice(0, countGaps(text)) };
    }),
    fc.record({ parts: parts(fc.oneof(spotted, spotted, part), 1), picture: fc.constant(PICTURE) }),
  ),
  points: fc.record({ parts: parts(part, 1) }),
  open: fc.record({ answer: words }),
  choices: fc.record({ parts: parts(part, 1), wrong: some(filled, 0, 4) }),
  order: fc.record({ parts: parts(part, 2) }),
  match: fc.record({
    parts: parts(merged(part, fc.record({ prompt: filled })), 2),
    wrong: some(filled, 0, 2),
  }),
};
const common = fc.record(
  {
    text: filled,
    note: words,
    marks: fc.integer({ min: 1, max: 100 }),
    picture: fc.constant(PICTURE),
  },
  { requiredKeys: ["text", "note"] },
);
const questionOf = (type) =>
  merged(fc.constant({ ...BLANK_QUESTION, type }), common, BY_TYPE[type])
    .map(contentOf)
    .filter((question) => problemsWith(question, true).length === 0);
const anyQuestion = fc.oneof(...QUESTION_TYPES.map(questionOf));

const quizOf = (questions) => ({ ...newQuizSettings("Science", "en"), questions });
const written = async (format, questions, locale = "en") =>
  new Uint8Array(
    await (await WRITERS[format].write([quizOf(questions)], () => FILE, locale)).arrayBuffer(),
  );
const textOf = async (format, questions) =>
  new TextDecoder().decode(await written(format, questions));
const itemsIn = (file) => quizzesIn(file).flatMap(({ items }) => items);
const questionsIn = (file) => itemsIn(file).map((item) => item.question ?? item);
const unpictured = ({ picture, ...question }) => question;
const adviceFor = (format, questions, locale = "en") =>
  adviceOn(outlookOf(format, [quizOf(questions)], 0), locale);

test.each([
  ["json", "en", true],
  ["csv", "en", false],
  ["csv", "nb", false],
  ["xlsx", "en", false],
  ["moodle", "en", true],
])("%s in %s carries every type out and back in", async (format, locale, hasPictures) => {
  await fc.assert(
    fc.asyncProperty(fc.array(anyQuestion, { minLength: 1, maxLength: 7 }), async (questions) => {
      const items = itemsIn(await written(format, questions, locale));
      expect(items.map((item) => item.question ?? item)).toEqual(questions.map(unpictured));
      expect(
        items.map(({ picture }) => picture && [picture.alt, FILE.bytes.equals(picture.bytes)]),
      ).toEqual(
        questions.map(({ picture }) => (hasPictures && picture ? [picture.alt, true] : undefined)),
      );
    }),
  );
});

test("only a quiz that has types or marks gets version 2, and columns for them", async () => {
  const [plain, gaps, twoMarks] = SCIENCE_TEST;
  const signsOf = async (question) => [
    JSON.parse(await textOf("json", [question])).version,
    (await textOf("csv", [question])).split(",Answer")[0],
  ];
  expect(await signsOf({ ...plain, type: "typed", marks: 1 })).toEqual([1, "Question"]);
  expect(await signsOf(gaps)).toEqual([2, "Question,Type,Marks"]);
  expect(await signsOf(twoMarks)).toEqual([2, "Question,Type,Marks"]);
});

test("an exported table still reads whole under a title, with its headings in capitals", async () => {
  const csv = (await textOf("csv", SCIENCE_TEST)).replace(/^.*/, (header) => header.toUpperCase());
  expect(questionsIn(`Year 8 science\r\n${csv}`)).toEqual(SCIENCE_TEST);
});

test("a labelled picture comes back from a table with numbered gaps, and both ends say so", async () => {
  expect(adviceFor("csv", [LABELLED]).warnings[0]).toMatch(/^Question 1 labels a picture/);
  const { kept, doubts } = sift(quizzesIn(await written("csv", [LABELLED])), {});
  expect(kept[0][0].question).toEqual({
    ...unpictured(LABELLED),
    text: "Label the cell.\n(1) ___ (2) ___",
  });
  expect(doubts.map(({ reason }) => reason.code)).toEqual(["gapsAdded"]);
});

describe("Moodle XML", () => {
  const asMoodleKeeps = (xml) => xml.replace(/<quizmaster(\/>|>.*<\/quizmaster>)/g, "");

  test("holds each type in Moodle's own fields", async () => {
    const questions = [...SCIENCE_TEST, LABELLED];
    const xml = asMoodleKeeps(await textOf("moodle", questions));
    expect(Array.from(xml.matchAll(/question type="(\w+)"/g), ([, kind]) => kind).join(" ")).toBe(
      "category shortanswer cloze shortanswer multichoice ordering matching essay essay shortanswer multichoice shortanswer shortanswer ddimageortext",
    );
    const read = questionsIn(xml);
    expect(read.slice(0, -1)).toEqual(SCIENCE_TEST);
    expect(read.at(-1).parts).toEqual([
      { answer: "nucleus", spot: { x: 0.25, y: 0.5 } },
      { answer: "wall", spot: { x: 0.9, y: 0.1 } },
    ]);
  });

  test("hides Moodle's signs in a gap's answers, and shares out the marks", async () => {
    const question = {
      ...SCIENCE_TEST[1],
      marks: 3,
      parts: [{ answer: "a~b}#", wrong: ["=1"] }, { answer: "2*x\\" }],
    };
    const xml = asMoodleKeeps(await textOf("moodle", [question]));
    expect(xml.replaceAll("&amp;", "&")).toContain(
      "Ice {2:SHORTANSWER:=a&#126;b&#125;&#35;~%0%=1} at 0 °C, and water {1:SHORTANSWER:=2\\*x&#92;} at",
    );
    expect(questionsIn(xml)).toEqual([question]);
  });

  test("gives any number of right choices shares that Moodle allows, and that add up", async () => {
    const allowed = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 20].map((count) => (100 / count).toFixed(4));
    for (let count = 1; count <= 20; count += 1) {
      const right = Array.from({ length: count }, (_, at) => ({ answer: `Right ${at}` }));
      const xml = await textOf("moodle", [{ ...SCIENCE_TEST[3], parts: right }]);
      const shares = Array.from(xml.matchAll(/fraction="(.*?)"/g), ([, each]) => Number(each));
      expect(allowed).toEqual(
        expect.arrayContaining(shares.map((each) => Math.abs(each).toFixed(4))),
      );
      expect(shares.slice(0, count).reduce((sum, each) => sum + each)).toBeCloseTo(100, 2);
      expect(shares.slice(count)).toEqual([-shares[0], -shares[0]]);
    }
  });

  test("keeps what has been edited in Moodle's fields, and brings back the rest", async () => {
    const spelt = [
      { answer: "melts", markAs: "spelling" },
      { answer: "boils", markAs: "spelling" },
    ];
    const xml = await textOf("moodle", [{ ...SCIENCE_TEST[1], parts: spelt }, LABELLED]);
    const [gaps, labelled] = questionsIn(
      xml
        .replace("{1:SHORTANSWER:=melts}", "{4:SHORTANSWER:=thaws}")
        .replace("p&gt;Ice", "p&gt;Snow")
        .replace("<xleft>180<", "<xleft>20<"),
    );
    expect(gaps).toMatchObject({ text: expect.stringMatching(/^Snow ___/), marks: 5 });
    expect(gaps.parts).toEqual([{ answer: "thaws" }, spelt[1]]);
    expect(labelled.parts).toEqual([
      LABELLED.parts[0],
      { answer: "wall", spot: { x: 0.1, y: 0.1 } },
    ]);
  });

  test("reads Moodle's fields alone if the hidden ones are damaged", async () => {
    const xml = await textOf("moodle", [{ ...SCIENCE_TEST[0], markAs: "spelling" }]);
    expect(questionsIn(xml.replace('{"shown"', "{"))).toEqual([SCIENCE_TEST[0]]);
  });
});

describe("a format that cannot hold the types", () => {
  const oneGap = {
    ...BLANK_QUESTION,
    type: "gaps",
    text: "Ice ___ at 0 °C.",
    marks: 2,
    parts: [{ answer: "melts", wrong: ["boils"] }],
  };

  test("Kahoot takes one gap as multiple choice, and names what it leaves out", async () => {
    const questions = [...SCIENCE_TEST.slice(3, 8), LABELLED, oneGap];
    const { leftOut, warnings } = adviceFor("kahoot", questions);
    expect(leftOut.listed.map(({ where }) => where)).toEqual(
      [1, 2, 3, 4, 5, 6].map((at) => `Question ${at}`),
    );
    expect(warnings).toEqual([
      "Question 7 will be multiple choice, with the gap in the text.",
      "The marks of question 7 are lost.",
    ]);
    expect(linesIn(await written("kahoot", questions))).toEqual([
      "Ice ___ at 0 °C. => melts -boils",
    ]);
  });

  test("a card shows what there is to pair, and one that could not be answered is left out", async () => {
    const questions = [SCIENCE_TEST[5], { ...SCIENCE_TEST[7], answer: "" }, LABELLED];
    expect(await textOf("text", questions)).toMatch(
      /^Match each quantity to its unit\. \(force \/ energy \/ current\) \(\w+( \/ \w+){3}\)\tforce → newton; energy → joule; current → ampere\n$/,
    );
    expect(adviceFor("text", questions).leftOut.listed.map(({ reason }) => reason)).toEqual([
      "It has no model answer to put on the back.",
      "It cannot be answered without its picture.",
    ]);
    expect(adviceFor("text", SCIENCE_TEST, "nb").warnings).toContain(
      "Poengene for spørsmål 2, 3, 4, 6 og 7 går tapt.",
    );
  });

  test.each(["kahoot", "text"])(
    "%s writes the right answer, or says that it writes none",
    async (format) => {
      const writer = WRITERS[format];
      await fc.assert(
        fc.asyncProperty(anyQuestion, async (question) => {
          const read = questionsIn(await written(format, [SCIENCE_TEST[9], question])).slice(1);
          const key =
            format === "text" ? keyOf(question).replace(/[\t\n]+/g, " ") : keyOf(question);
          expect(read.map(({ answer }) => answer)).toEqual(writer.misfitOf(question) ? [] : [key]);
          expect(writer.lossesOf(question).marks).toBe(Number(marksOf(question) > 1));
        }),
      );
    },
  );
});
