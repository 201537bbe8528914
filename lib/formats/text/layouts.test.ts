import fc from "fast-check";
import { expect, it } from "vitest";
import { readQuestions } from "@/lib/formats/read";
import { worksheetArbitrary } from "@/testing/worksheets";

const numRuns = 300;
const wordsIn = (text) => text.match(/[\p{L}\p{N}]+/gu) ?? [];
const isFlagged = (item) => "fault" in item || !!item.doubt || item.question.answer === "";

function readingOf(text) {
  const read = readQuestions(new TextEncoder().encode(text));
  if (!read.ok) throw new Error(read.refusal.code);
  return { ...read.value, items: read.value.quizzes.flatMap((quiz) => quiz.items) };
}

it("reads each question rightly or flags it, and never makes one up", () => {
  fc.assert(
    fc.property(worksheetArbitrary, ({ text, questions }) => {
      const { items, passedOver } = readingOf(text);
      const answers = new Map(questions.map((question) => [question.text, question.answer]));
      const trusted = items.filter((item) => !isFlagged(item)).map(({ question }) => question);
      expect(trusted.map(({ text, answer }) => [text, answer])).toEqual(
        trusted.map(({ text }) => [text, answers.get(text)]),
      );
      const shown = JSON.stringify([items, passedOver]);
      expect(questions.filter((question) => !shown.includes(question.text.slice(0, 25)))).toEqual(
        [],
      );
    }),
    { numRuns },
  );
});

it("reads nearly every regular worksheet without a flag", () => {
  const sheets = fc.sample(worksheetArbitrary, numRuns).filter(({ isRegular }) => isRegular);
  const clean = sheets.filter(({ text, questions }) => {
    const { items } = readingOf(text);
    return items.length === questions.length && !items.some(isFlagged);
  });
  expect(clean.length / sheets.length).toBeGreaterThan(0.85);
});

it("accounts for every word, as a part of a question, a label or text that is not used", () => {
  fc.assert(
    fc.property(worksheetArbitrary, ({ text }) => {
      const spans = readingOf(text).source.flatMap((line) => line.spans);
      const said = (wanted) =>
        spans
          .filter(wanted)
          .map((span) => span.text)
          .join(" ");
      expect(wordsIn(said(() => true))).toEqual(wordsIn(text.replace(/<\/?\w+>/g, " ")));
      const labels = wordsIn(said(({ role }) => role === "label"));
      expect(
        labels.filter(
          (word) => !/^(?:Q?\d+|[a-dx]|Ans(?:wer)?|Question|marks|Show|Explanation)$/i.test(word),
        ),
      ).toEqual([]);
    }),
    { numRuns },
  );
});
