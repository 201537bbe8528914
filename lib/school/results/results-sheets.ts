import type { Cell as SheetCell, Sheet } from "@/lib/formats/write/cells";
import type { Catalogue, Translator } from "@/lib/i18n/translator";
import { isGiven } from "./marks";
import type { Cell } from "./marks";
import { BY_NAME, sortPupils } from "./pupil-order";
import { cellAt, NOTHING_TYPED } from "./results";
import type { QuestionResult, RoomResults } from "./results";
import { perCentOf } from "./statistics";

export const RESULTS_SHEETS = ["marks", "typed", "questions"] as const;
export type ResultsSheet = (typeof RESULTS_SHEETS)[number];

type Column = keyof Catalogue["marks"]["columns"];

const QUESTION_WIDTH = 20;

/** Empty where it counts neither way, so that a row adds up to the pupil's mark. */
function pointFor(cell: Cell, { isDropped }: QuestionResult): SheetCell {
  return isDropped || cell.kind === "notReached" ? "" : Number(cell.kind === "right");
}

function wordsFor(cell: Cell, t: Translator): string {
  if (!isGiven(cell)) return cell.kind === "passed" ? `(${t("marks.kinds.passed")})` : "";
  if (cell.typed === NOTHING_TYPED) return `(${t("marks.timeUp")})`;
  return cell.kind === "late" ? `${cell.typed} (${t("marks.kinds.late")})` : cell.typed;
}

export function sheetsOf(
  results: RoomResults,
  t: Translator,
  locale: string,
): Record<ResultsSheet, Sheet> {
  const { questions, outOf, absent } = results;
  const pupils = sortPupils(results.pupils, BY_NAME, locale);
  const titleOf = ({ text, isDropped }: QuestionResult): string =>
    isDropped ? `(${t("marks.dropped")}) ${text}` : text;
  const headings = questions.map((question) => `${question.number}. ${titleOf(question)}`);
  const widths = questions.map(() => QUESTION_WIDTH);
  const sheet = (name: ResultsSheet, columns: number[], rows: SheetCell[][]): Sheet => ({
    name: t(`marks.sheets.${name}`),
    rows,
    widths: columns,
    headerRow: 0,
  });
  const named = (...columns: Column[]): string[] =>
    columns.map((column) => t(`marks.columns.${column}`));

  return {
    marks: sheet(
      "marks",
      [26, 9, 9, 9, 9, 10, ...widths],
      [
        [...named("name", "mark", "outOf", "perCent", "rank", "attempts"), ...headings],
        ...pupils.map((pupil) => {
          const { name, best, rank = "", attempts } = pupil;
          const mark = best
            ? [best.score, outOf, perCentOf(best.score, outOf) ?? ""]
            : ["", "", ""];
          const points = questions.map((question) => pointFor(cellAt(pupil, question), question));
          return [name, ...mark, rank, attempts, ...points];
        }),
        ...absent.map((name) => [name, "", "", "", "", 0, ...questions.map(() => "")]),
      ],
    ),
    typed: sheet(
      "typed",
      [26, ...widths],
      [
        [...named("name"), ...headings],
        [`(${t("marks.columns.answer")})`, ...questions.map(({ answer }) => answer)],
        ...pupils.map((pupil) => [
          pupil.name,
          ...questions.map((one) => wordsFor(cellAt(pupil, one), t)),
        ]),
      ],
    ),
    questions: sheet(
      "questions",
      [8, 60, 26, 10, 10, 10, 26, 26],
      [
        named(
          "number",
          "question",
          "answer",
          "right",
          "reached",
          "perCent",
          "accepted",
          "rejected",
        ),
        ...questions.map((question) => {
          const { number, answer, right, reached, groups } = question;
          const ruled = [true, false].map((counts) =>
            groups.flatMap(({ ruling, typed }) => (ruling === counts ? typed : [])).join("; "),
          );
          return [
            number,
            titleOf(question),
            answer,
            right,
            reached,
            perCentOf(right, reached) ?? "",
            ...ruled,
          ];
        }),
      ],
    ),
  };
}
