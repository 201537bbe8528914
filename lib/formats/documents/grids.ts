import { shareOf } from "@/lib/formats/counting";
import type { Row } from "@/lib/formats/reading";
import { asks, fieldOf, questionLabel } from "@/lib/formats/text/labels";
import type { Line } from "@/lib/formats/text/line";
import { firstIndexIn } from "@/lib/formats/text/options";
import { isEmpty } from "./paragraphs";
import type { DocumentLine, Grid } from "./paragraphs";
import { QUESTION } from "@/lib/formats/text/words";

const QUESTION_HEADING = new RegExp(`^${QUESTION}s?(?: text)?:?$`, "iu");

export const textIn = (cell: Line[]): string =>
  cell
    .map((line) => line.text)
    .filter(Boolean)
    .join("\n");
export const plainLine = (text: string): Line => ({ number: 0, text, marks: "" });
export const numberIn = (text = ""): string | undefined =>
  /^(?:\p{L}{1,10} ?)?(\d{1,5})[.):]?$/u.exec(text)?.[1];

export function rowsIn(grid: Grid): Row[] {
  return grid
    .map((cells, index) => ({ number: index + 1, cells: cells.map(textIn) }))
    .filter((row) => row.cells.some(Boolean));
}

/** Whether the table only places questions and options that have labels of their own. */
export function isLayout(grid: Grid): boolean {
  const rows = rowsIn(grid);
  if (rows.every(({ cells }) => cells.filter(Boolean).length < 2)) return true;
  const lines = grid.flat(2).filter((line) => line.text);
  const isLabelled = ({ text }: Line): boolean => firstIndexIn(text) >= 0 || !!fieldOf(text)?.value;
  const isNumbered = ({ text }: Line): boolean => !!questionLabel(text) && !numberIn(text);
  if (hasQuestionHeading(rows)) return false;
  return shareOf(lines, isLabelled) > 0.3 || shareOf(lines, isNumbered) > 0.8;
}

function hasQuestionHeading(rows: Row[]): boolean {
  return rows.slice(0, 3).some(({ cells }) => cells.some((cell) => QUESTION_HEADING.test(cell)));
}

export function holdsQuestions(grid: Grid): boolean {
  const rows = rowsIn(grid);
  return hasQuestionHeading(rows) || shareOf(rows, ({ cells }) => cells.some(asks)) >= 0.5;
}

/** The cells in reading order. A number or a letter in a cell of its own joins the next. */
export function layoutLines(grid: Grid): DocumentLine[] {
  return inReadingOrder(grid).flatMap((row) => {
    const lines: DocumentLine[] = [];
    for (const line of row.flat().filter((each) => !isEmpty(each))) {
      const last = lines.at(-1);
      const isBare = last && lines.length === 1 && /^\d{1,5}$/.test(last.text);
      if (last && (isBare || /^(?:\(?(?:\d{1,5}|\p{L})[.)]|[☐☑☒])$/u.test(last.text)))
        lines[lines.length - 1] = joined(last, isBare ? ". " : " ", line);
      else if (last && /^[✓✔✗✘]$/.test(line.text))
        lines[lines.length - 1] = joined(last, " ", line);
      else lines.push(line);
    }
    return lines;
  });
}

export function joined(first: Line, joint: string, second: Line): Line {
  const marks = first.marks.padEnd(first.text.length + joint.length, "\0");
  const text = (first.text + joint + second.text).trimEnd();
  return { ...first, ...second, text, marks: (marks + second.marks).padEnd(text.length, "\0") };
}

/** Where questions stand side by side, each is read down its own columns, in the order of their numbers. */
function inReadingOrder(grid: Grid): Grid {
  const numberOf = (cell: Line[] = []): number | undefined => questionLabel(textIn(cell))?.number;
  const top = grid.findIndex((row) => row.some((cell) => numberOf(cell) !== undefined));
  const starts = grid[top]?.flatMap((cell, at) => (numberOf(cell) === undefined ? [] : at)) ?? [];
  if (starts.length < 2) return grid;
  const questions: { number: number; rows: Grid }[] = [];
  starts.forEach((start, pane) => {
    for (const row of grid.slice(top)) {
      const cells = row.slice(pane === 0 ? 0 : start, starts[pane + 1]);
      const number = numberOf(row[start]);
      if (number === undefined) questions.at(-1)?.rows.push(cells);
      else questions.push({ number, rows: [cells] });
    }
  });
  if (new Set(questions.map(({ number }) => number)).size === questions.length)
    questions.sort((one, other) => one.number - other.number);
  else if (new Set(starts.map((start) => numberOf(grid[top]?.[start]))).size > 1) return grid;
  return [...grid.slice(0, top), ...questions.flatMap(({ rows }) => rows)];
}

export function picturesIn(row: Line[][]): Line[] {
  return row.flat().filter((line) => line.picture ?? line.lostPicture);
}

/** A table of facts that a question is about, a row to a line. */
export function factLines(grid: Grid): Line[] {
  return grid.flatMap((row) => [
    ...(row.some(textIn) ? [plainLine(row.map(textIn).join(" | ").trim())] : []),
    ...picturesIn(row).map((line) => ({ ...line, text: "", marks: "" })),
  ]);
}
