import { joinEntries } from "@/lib/authoring/editor/draft";
import type { QuestionContent, QuizContent } from "@/lib/quiz/quiz";
import type { Sheet } from "./cells";
import { writeCsv } from "./csv";
import { distinctNamer } from "./distinct-names";
import type { Losses, Writer } from "./writer";
import { writeXlsx, XLSX_TYPE } from "./xlsx";

/** Room for the usual four choices, for whoever goes on writing in the spreadsheet. */
const LEAST_WRONG_COLUMNS = 3;

function wrongColumnsFor(questions: QuestionContent[]): number[] {
  const length = questions.reduce(
    (most, { wrong }) => Math.max(most, wrong.length),
    LEAST_WRONG_COLUMNS,
  );
  return Array.from({ length }, (_, index) => index);
}

function headerOf(wrongColumns: number[]): string[] {
  const wrong = wrongColumns.map((index) => `Wrong ${index + 1}`);
  return ["Question", "Answer", "Keywords", ...wrong, "Show choices", "Note"];
}

function rowOf(question: QuestionContent, wrongColumns: number[]): string[] {
  return [
    question.text,
    question.answer,
    joinEntries(question.keywords),
    ...wrongColumns.map((index) => question.wrong[index] ?? ""),
    question.showChoices ? "yes" : "",
    question.note,
  ];
}

function sheetOf({ name, questions }: QuizContent): Sheet {
  const columns = wrongColumnsFor(questions);
  return {
    name,
    rows: [headerOf(columns), ...questions.map((question) => rowOf(question, columns))],
    widths: [60, 26, 26, ...columns.map(() => 20), 14, 50],
    headerRow: 0,
  };
}

function oneTableOf(quizzes: QuizContent[]): string[][] {
  const columns = wrongColumnsFor(quizzes.flatMap((quiz) => quiz.questions));
  const distinct = distinctNamer(Infinity);
  const lead = (cell: string): string[] => (quizzes.length > 1 ? [cell] : []);
  const rows = quizzes.flatMap(({ name, questions }) => {
    const named = lead(distinct(name));
    return questions.map((question) => [...named, ...rowOf(question, columns)]);
  });
  return [[...lead("Quiz"), ...headerOf(columns)], ...rows];
}

function lossesOf({ picture }: QuestionContent): Losses {
  return { pictures: picture ? 1 : 0 };
}

export const csvWriter: Writer = {
  ending: ".csv",
  mediaType: "text/csv; charset=utf-8",
  isPacked: false,
  write: (quizzes, _findPicture, locale) => writeCsv(oneTableOf(quizzes), locale),
  lossesOf,
};

export const xlsxWriter: Writer = {
  ending: ".xlsx",
  mediaType: XLSX_TYPE,
  isPacked: true,
  write: (quizzes) => writeXlsx(quizzes.map(sheetOf)),
  lossesOf,
};
