import { joinEntries } from "@/lib/authoring/editor/draft";
import { labelsPicture } from "@/lib/formats/labels";
import { hasParts, writeParts } from "@/lib/formats/parts-text";
import { partsIn } from "@/lib/quiz/part";
import { hasTyping, typeOf } from "@/lib/quiz/quiz";
import type { QuestionContent, QuizContent } from "@/lib/quiz/quiz";
import { hasChosenReading } from "@/lib/quiz/reading";
import type { Cell, Sheet } from "./cells";
import { writeCsv } from "./csv";
import { distinctNamer } from "./distinct-names";
import type { Losses, Writer } from "./writer";
import { writeXlsx, XLSX_TYPE } from "./xlsx";

/** Room for the usual four choices, for whoever goes on writing in the spreadsheet. */
const LEAST_WRONG_COLUMNS = 3;

interface Columns {
  wrong: number[];
  /** Only a table that needs them has columns for the reading and its form. */
  hasReadings: boolean;
  /** The same goes for the type and the marks. */
  hasTypes: boolean;
}

function columnsFor(questions: QuestionContent[]): Columns {
  const length = questions.reduce(
    (most, { wrong }) => Math.max(most, wrong.length),
    LEAST_WRONG_COLUMNS,
  );
  const wrong = Array.from({ length }, (_, index) => index);
  return {
    wrong,
    hasReadings: questions.some(hasChosenReading),
    hasTypes: questions.some(hasTyping),
  };
}

function headerOf({ wrong, hasReadings, hasTypes }: Columns): string[] {
  const wrongs = wrong.map((index) => `Wrong ${index + 1}`);
  const readings = hasReadings ? ["Mark as", "Form"] : [];
  const types = hasTypes ? ["Type", "Marks"] : [];
  return [
    "Question",
    ...types,
    "Answer",
    "Keywords",
    ...wrongs,
    "Show choices",
    "Note",
    ...readings,
  ];
}

function rowOf(question: QuestionContent, { wrong, hasReadings, hasTypes }: Columns): Cell[] {
  const type = typeOf(question);
  return [
    question.text,
    ...(hasTypes ? [type, question.marks ?? ""] : []),
    hasParts(type) ? writeParts(type, partsIn(question)) : question.answer,
    joinEntries(question.keywords),
    ...wrong.map((index) => question.wrong[index] ?? ""),
    question.showChoices ? "yes" : "",
    question.note,
    ...(hasReadings ? [question.markAs ?? "", question.form ?? ""] : []),
  ];
}

function sheetOf({ name, questions }: QuizContent): Sheet {
  const columns = columnsFor(questions);
  const readings = columns.hasReadings ? [14, 14] : [];
  return {
    name,
    rows: [headerOf(columns), ...questions.map((question) => rowOf(question, columns))],
    widths: [
      60,
      ...(columns.hasTypes ? [10, 8, 40] : [26]),
      26,
      ...columns.wrong.map(() => 20),
      14,
      50,
      ...readings,
    ],
    headerRow: 0,
  };
}

function oneTableOf(quizzes: QuizContent[]): Cell[][] {
  const columns = columnsFor(quizzes.flatMap((quiz) => quiz.questions));
  const distinct = distinctNamer(Infinity);
  const lead = (cell: string): string[] => (quizzes.length > 1 ? [cell] : []);
  const rows = quizzes.flatMap(({ name, questions }) => {
    const named = lead(distinct(name));
    return questions.map((question) => [...named, ...rowOf(question, columns)]);
  });
  return [[...lead("Quiz"), ...headerOf(columns)], ...rows];
}

function lossesOf(question: QuestionContent): Losses {
  return { pictures: question.picture ? 1 : 0, labels: Number(labelsPicture(question)) };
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
