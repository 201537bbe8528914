import type { Cell, Sheet } from "@/lib/formats/write/cells";
import type { Catalogue, Translator } from "@/lib/i18n/translator";
import { isResponse, scoreOf } from "@/lib/play/marks/outcome";
import type { Outcome } from "@/lib/play/marks/outcome";
import { BY_NAME, sortPupils } from "./pupil-order";
import { outcomeAt } from "./results";
import type { QuestionResult, RoomResults } from "./results";
import { perCentOf } from "./statistics";

export const RESULTS_SHEETS = ["marks", "typed", "questions"] as const;
export type ResultsSheet = (typeof RESULTS_SHEETS)[number];

type Column = keyof Catalogue["marks"]["columns"];

const QUESTION_WIDTH = 20;

/** Empty for a dropped or unanswered question, so that a row adds up to the pupil's mark. */
function pointFor(outcome: Outcome, { isDropped }: QuestionResult): Cell {
  return isDropped || outcome.kind === "unanswered" ? "" : scoreOf([outcome]);
}

function wordsFor(outcome: Outcome, t: Translator): string {
  if (!isResponse(outcome)) return outcome.kind === "passed" ? `(${t("marks.kinds.passed")})` : "";
  return outcome.kind === "late" ? `${outcome.typed} (${t("marks.kinds.late")})` : outcome.typed;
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
  const sheet = (name: ResultsSheet, columns: number[], rows: Cell[][]): Sheet => ({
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
          const points = questions.map((question) =>
            pointFor(outcomeAt(pupil, question), question),
          );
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
          ...questions.map((one) => wordsFor(outcomeAt(pupil, one), t)),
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
