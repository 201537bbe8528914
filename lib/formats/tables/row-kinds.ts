import { shareOf } from "@/lib/formats/counting";
import type { Row } from "@/lib/formats/reading";
import { isSectionHeading, isTask } from "@/lib/formats/text/labels";
import { POINTS, TOTAL } from "@/lib/formats/text/words";
import type { ColumnRole } from "@/lib/quiz/columns";
import { foldText } from "@/lib/quiz/text";
import { endsAsQuestion, findHeader, meaningOf } from "./headings";

/** A `header` stands again among the rows, and a `blank` is a template's row that nobody filled in. */
export type RowKind = "question" | "heading" | "header" | "total" | "blank";

const TOTAL_LABEL = new RegExp(`^${TOTAL}(?: (?:${POINTS}|score|questions))? ?:?$`, "iu");
const OUT_OF = /^(?:[_\s]*\/|out of |av )/i;
const FIGURE = /^(out of |av )?[\d\s.,/%_]*$/i;
const MOST_HEADING_WORDS = 4;

/** The share of rows whose question ends in a question mark. */
export function shareAsking(rows: Row[], textColumn: number): number {
  const whole = rows.filter(({ cells }) => cells.filter(Boolean).length > 1);
  return shareOf(whole, ({ cells }) => endsAsQuestion(cells[textColumn] ?? ""));
}

/** Tables that were joined end to end have their header again in the middle. */
export function repeats(row: Row, header: Row | undefined): boolean {
  const isSame = (cell: string, at: number): boolean =>
    foldText(cell) === foldText(row.cells[at] ?? "");
  return header?.cells.every(isSame) ?? false;
}

/** Tells the rows that are questions from the rest, by how they differ from the table as a whole. */
export function rowKindsIn(
  rows: Row[],
  roles: ColumnRole[],
  kindColumn: number,
): (row: Row) => RowKind {
  const textColumn = roles.indexOf("text");
  const asks = shareAsking(rows, textColumn) >= 0.6;
  const isFiller = (cell: string, at: number): boolean =>
    !cell ||
    roles[at] === "type" ||
    roles[at] === "marks" ||
    (roles[at] === "ignore" && (at === kindColumn || /^\d+\.?$/.test(cell)));

  function isHeading(text: string, column: number): boolean {
    if (isSectionHeading(text)) return true;
    if (column !== textColumn)
      return column < textColumn && (roles[column] === "ignore" || roles.includes("option"));
    // In a word list, a word by itself only lacks its answer.
    const isShort = text.split(" ", MOST_HEADING_WORDS + 1).length <= MOST_HEADING_WORDS;
    return asks && isShort && !isTask(text) && !/__|[=…]|\.$/.test(text);
  }

  return (row) => {
    const { cells } = row;
    if (cells.every(isFiller)) return "blank";
    if (row.flaw === "unclosedQuote" || cells.some(endsAsQuestion)) return "question";
    const [first = "", ...others] = cells.filter(Boolean);
    const column = cells.indexOf(first);
    const areFigures = others.every((cell) => FIGURE.test(cell));
    // In a word list, "sum" may be one of the words.
    const isSetOff = asks || column !== textColumn || others.some((cell) => OUT_OF.test(cell));
    const closesQuiz = row === rows.at(-1) && shareAsking(rows, textColumn) > 0;
    if (TOTAL_LABEL.test(first) && areFigures && (isSetOff || closesQuiz)) return "total";
    if (others.length === 0) return isHeading(first, column) ? "heading" : "question";
    if (!asks) return "question";
    // As in "Round 2, Rivers".
    if (others.length === 1 && !areFigures && column === textColumn && isSectionHeading(first))
      return "heading";
    return [first, ...others].every(meaningOf) && findHeader([row]) ? "header" : "question";
  };
}
