import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, it } from "vitest";
import { dealVersions } from "@/lib/authoring/paper/deal";
import { paperOf } from "@/lib/authoring/paper/heading";
import { USUAL_OPTIONS } from "@/lib/authoring/paper/options";
import type { PaperOptions } from "@/lib/authoring/paper/options";
import { readQuestions } from "@/lib/formats/read";
import { translatorFor } from "@/lib/i18n/translator";
import { BLANK_QUESTION } from "@/lib/quiz/quiz";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { SCIENCE_TEST } from "@/testing/science-test";
import { writeTest } from "./sheets";

function saved(
  contents: Partial<QuestionContent>[],
  chosen: Partial<PaperOptions> = {},
  locale: "en" | "nb" = "en",
) {
  const options = { ...USUAL_OPTIONS, ...chosen };
  const questions = contents.map((one, at) => ({ ...BLANK_QUESTION, ...one, id: `q${at}` }));
  const versions = dealVersions([{ id: "quiz", name: "Quiz", language: "en", questions }], options);
  const kept = { versions, code: "ABC234", title: "Quiz", quizId: "quiz", isPrinted: false };
  const paper = paperOf({ ...kept, modelWritten: "all" }, options, translatorFor(locale));
  return writeTest(paper, versions, options.key, (hash) => ({
    hash,
    type: "image/png",
    bytes: Uint8Array.of(1, 2),
  }));
}

const itemsIn = (file: Uint8Array) =>
  readQuestions(file).value.quizzes.flatMap(({ items }) => items);
const bodyOf = (file: Uint8Array) => strFromU8(unzipSync(file)["word/document.xml"]);
const edited = (file: Uint8Array, edit: (body: string) => string) =>
  zipSync({ ...unzipSync(file), "word/document.xml": strToU8(edit(bodyOf(file))) });

/** The paper mixes the choices, and says nothing of marks that the type decides. */
const unmixed = (question: QuestionContent) => ({
  ...question,
  wrong: question.wrong.toSorted(),
  parts:
    question.type === "choices"
      ? question.parts.map(({ answer }) => answer).sort()
      : question.parts,
});

it("comes in again whole with its key, whatever the shuffle, the versions and the language", () => {
  const chosen = fc.record({
    seed: fc.integer({ min: 1, max: 999 }),
    versions: fc.integer({ min: 1, max: 4 }),
  });
  fc.assert(
    fc.property(chosen, fc.constantFrom("en", "nb"), (options, locale) => {
      const items = itemsIn(saved(SCIENCE_TEST, options, locale));
      expect(items.map(({ question }) => unmixed(question))).toEqual(SCIENCE_TEST.map(unmixed));
      expect(items.filter(({ doubt }) => doubt)).toEqual([]);
    }),
    { numRuns: 10 },
  );
});

it("keeps maths, markup, indentation and pictures", () => {
  const questions = [
    {
      text: "Is <b> & $\\frac{1}{\\sqrt[3]{x}}$ or $0.\\dot{3}$ more?",
      answer: "$0.\\overline{6}$",
    },
    { text: "if x:\n    y?", answer: "B: no", keywords: ["never", "$5"] },
  ];
  const picture = { hash: "a", alt: 'A "leaf"', width: 40, height: 30 };
  const file = saved([...questions, { text: "What is it?", answer: "A leaf", picture }]);
  expect(bodyOf(file)).toContain("<m:rad>");
  expect(itemsIn(file)).toMatchObject([
    ...questions.map((question) => ({ question })),
    { picture: { alt: picture.alt } },
  ]);
});

it("holds no answer when the key is left out, and no question when it is the key alone", () => {
  const without = Object.values(unzipSync(saved(SCIENCE_TEST, { key: "without" })));
  expect(without.map((part) => strFromU8(part)).join()).not.toMatch(
    /carbon dioxide|melts|moisture|gravity/,
  );
  expect(bodyOf(saved(SCIENCE_TEST, { key: "only" }))).not.toContain("photosynthesis");
});

it("doubts a key that an edit has put out of step", () => {
  const file = saved(SCIENCE_TEST);
  const shorter = edited(file, (body) =>
    body.replace(/<w:p><w:pPr><w:pStyle w:val="QuizQuestion"\/>.*?<\/w:p>/, ""),
  );
  expect(itemsIn(shorter).map(({ doubt }) => doubt)).toEqual(Array(11).fill("keyCount"));
  const reworded = edited(file, (body) => body.replace("nucleus", "ribosome"));
  expect(itemsIn(reworded)[9].doubt).toBe("signsDisagree");
});
