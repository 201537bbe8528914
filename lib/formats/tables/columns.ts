import type { ColumnRole } from "@/lib/quiz/columns";
import { LIMITS } from "@/lib/quiz/limits";
import { foldText } from "@/lib/quiz/text";
import { endsAsQuestion, rolesOfHeadings } from "./headings";
import { keyStyleOf, shareNamed } from "./options";
import type { Row } from "@/lib/formats/reading";
import { bestOf, shareOf } from "@/lib/formats/tally";

const ROWS_SAMPLED = 200;
const MOST_OPTIONS = LIMITS.wrongAnswers + 1;

interface Column {
  index: number;
  /** One for each sampled row. */
  cells: string[];
  filled: string[];
}

function columnsOf(rows: Row[], width: number): Column[] {
  const sample = rows.filter((row) => row.cells.filter(Boolean).length > 1).slice(0, ROWS_SAMPLED);
  return Array.from({ length: width }, (_, index) => {
    const cells = sample.map((row) => row.cells[index] ?? "");
    return { index, cells, filled: cells.filter(Boolean) };
  });
}

/** What each column holds: by its heading where that is known, and otherwise by its contents. */
export function guessRoles(header: Row | undefined, rows: Row[], width: number): ColumnRole[] {
  const named = rolesOfHeadings(header?.cells ?? []);
  const roles = Array.from({ length: width }, (_, index) => named[index] ?? "ignore");
  const unnamed = columnsOf(rows, width).filter(
    ({ index, filled }) => !named[index] && filled.length > 0,
  );
  const open = unnamed.filter(
    (column, place) => place > 0 || unnamed.length < 3 || !isNumbering(column),
  );

  const text = roles.includes("text") ? roles.indexOf("text") : questionColumn(open)?.index;
  if (text === undefined) return roles;
  roles[text] = "text";
  if (roles.includes("answer")) return roles;

  const after = open.filter((column) => column.index > text);
  const rest = after.length > 0 ? after : open.filter((column) => column.index < text).reverse();
  const guessed = roles.includes("option") ? ["answer" as const] : answerRoles(rest);
  rest.forEach((column, place) => (roles[column.index] = guessed[place] ?? "ignore"));
  return roles;
}

/** A header in words that we do not know still shows: it is a word or two above real questions. */
export function unknownHeader(rows: Row[], width: number): Row | undefined {
  const [first, ...others] = rows.filter((row) => row.cells.filter(Boolean).length > 1);
  const asked = questionColumn(columnsOf(others, width));
  if (!first || !asked || shareOf(asked.cells, endsAsQuestion) < 0.6) return undefined;
  const isHeading = (cell: string): boolean =>
    !endsAsQuestion(cell) && cell.split(" ", 3).length < 3;
  const heading = first.cells[asked.index] ?? "";
  return first.cells.every(isHeading) && /^[\p{L}\p{M}_ ]{1,30}$/u.test(heading)
    ? first
    : undefined;
}

function isNumbering({ filled }: Column): boolean {
  return filled.every((cell) => /^(Q|#)?\d+[.)]?$/i.test(cell));
}

function questionColumn(columns: Column[]): Column | undefined {
  const asks = (column: Column): number => shareOf(column.cells, endsAsQuestion);
  const best = bestOf(columns, asks);
  if (best && asks(best) > 0.3) return best;
  const full = columns.filter((column) => shareOf(column.cells, Boolean) >= 0.5);
  // Two columns may be terms and definitions, but among more the sentences are the questions.
  const isSentence = (cell: string): boolean => cell.split(" ", 4).length === 4;
  const sentences = full.find((column) => shareOf(column.cells, isSentence) > 0.5);
  return (full.length > 2 && sentences) || full[0];
}

/** The roles of the columns after the question. */
function answerRoles(columns: Column[]): ColumnRole[] {
  const [first, second] = columns;
  const isKeyAfterOptions = (column: Column, place: number): boolean =>
    place <= MOST_OPTIONS && isKey(column, columns.slice(0, place));
  const keyPlace = columns.findIndex(isKeyAfterOptions);
  if (keyPlace >= 0) return [...Array<ColumnRole>(keyPlace).fill("option"), "answer"];
  if (first && isKey(first, columns.slice(1))) {
    return columns.map((column) => (column === first ? "answer" : "option"));
  }
  const hasKeywords = first && second && (columns.length === 2 || holdsKeywords(second, first));
  return columns.map((column) => {
    if (column === first) return "answer";
    return column === second && hasKeywords ? "keywords" : "wrong";
  });
}

function isKey(column: Column, others: Column[]): boolean {
  if (others.length < 2) return false;
  const rows = column.cells.map((key, row) => ({
    key,
    options: others.map((other) => other.cells[row] ?? ""),
  }));
  const style = keyStyleOf(rows);
  // A few rows of small numbers, or of single letters, are answers that only look like keys.
  const alike = style === "letter" ? /^\p{L}?$/u : /^\d*$/;
  const allAlike = rows.every((row) => row.options.every((option) => alike.test(option)));
  if (style !== "text" && allAlike && rows.length < 5) return false;
  return shareNamed(rows, style) >= 0.7;
}

function holdsKeywords(column: Column, answers: Column): boolean {
  const keywords = column.cells.filter(
    (cell, row) =>
      cell.includes(";") ||
      (/\p{L}{3}/u.test(cell) && foldText(answers.cells[row] ?? "").includes(foldText(cell))),
  );
  return keywords.length >= column.filled.length / 2;
}
