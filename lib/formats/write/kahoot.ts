import { seededRandom } from "@/lib/common/random";
import { KAHOOT_TITLE } from "@/lib/formats/kahoot-title";
import { labelsPicture } from "@/lib/formats/labels";
import { orderChoices } from "@/lib/quiz/choices";
import type { QuestionContent, QuizContent } from "@/lib/quiz/quiz";
import { againstClock } from "@/lib/quiz/types/types";
import type { Cell, Sheet } from "./cells";
import { countEntries, plainLosses } from "./losses";
import { withoutLetters } from "./references";
import type { Misfit, Writer } from "./writer";
import { writeXlsx, XLSX_TYPE } from "./xlsx";

/** Lengths are in UTF-16 code units, as a spreadsheet counts them. */
export const KAHOOT_LIMITS = { text: 120, answer: 75, answers: 4 } as const;
const MOST_WRONG = KAHOOT_LIMITS.answers - 1;
const SECONDS = 20;
const PLACES = Array.from({ length: KAHOOT_LIMITS.answers }, (_, index) => index);

/** Kahoot's template has its header in row 8, and leaves column A for the numbers. */
const TOP_ROWS: Cell[][] = [
  [],
  ["", KAHOOT_TITLE],
  ["", "Upload this file with Kahoot’s spreadsheet import. Leave the rows and columns in place."],
  ["", "Each row needs two to four answers, and the number of the right one in the last column."],
  ["", "The time can be 5, 10, 20, 30, 60, 90, 120 or 240 seconds."],
  [],
  [],
  [
    "",
    `Question - max ${KAHOOT_LIMITS.text} characters`,
    ...PLACES.map((place) => `Answer ${place + 1} - max ${KAHOOT_LIMITS.answer} characters`),
    "Time limit (sec)",
    "Correct answer(s)",
  ],
];

function offeredWrong({ answer, wrong }: QuestionContent): string[] {
  return [...new Set(wrong)].filter((each) => each !== answer).slice(0, MOST_WRONG);
}

function misfitOf(given: QuestionContent): Misfit | undefined {
  const [question] = againstClock([withoutLetters(given)]);
  if (!question) return "otherType";
  if (labelsPicture(given)) return "needsPicture";
  const { text, answer } = question;
  const wrong = offeredWrong(question);
  if (wrong.length === 0) return "noWrong";
  if (text.length > KAHOOT_LIMITS.text) return "textTooLong";
  const answers = [answer, ...wrong];
  return answers.some((each) => each.length > KAHOOT_LIMITS.answer) ? "answerTooLong" : undefined;
}

function rowOf(question: QuestionContent, index: number): Cell[] {
  const { text, answer } = question;
  // The wording is the seed, so a quiz always exports alike and each quiz has its own order.
  const seed = text.split("").reduce((sum, unit) => (sum * 31 + unit.charCodeAt(0)) | 0, index);
  const answers = orderChoices({ answer, wrong: offeredWrong(question) }, seededRandom(seed));
  const right = answers.indexOf(answer);
  return [index + 1, text, ...PLACES.map((place) => answers[place] ?? ""), SECONDS, right + 1];
}

function sheetOf({ name, questions }: QuizContent): Sheet {
  return {
    name,
    rows: [
      ...TOP_ROWS,
      ...againstClock(questions.filter((one) => !misfitOf(one)))
        .map(withoutLetters)
        .map(rowOf),
    ],
    widths: [5, 60, ...PLACES.map(() => 24), 12, 12],
    headerRow: TOP_ROWS.length - 1,
  };
}

export const kahootWriter: Writer = {
  ending: ".kahoot.xlsx",
  mediaType: XLSX_TYPE,
  isPacked: true,
  write: (quizzes) => writeXlsx(quizzes.map(sheetOf)),
  misfitOf,
  lossesOf: (question) => ({
    ...plainLosses(question),
    wrong: Math.max(0, countEntries(question, "wrong") - MOST_WRONG),
  }),
};
