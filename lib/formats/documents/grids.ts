import { shareOf } from "@/lib/formats/counting";
import type { Row } from "@/lib/formats/reading";
import { asks, fieldOf, indexOfLetter, questionLabel } from "@/lib/formats/text/labels";
import type { Line } from "@/lib/formats/text/line";
import { firstIndexIn } from "@/lib/formats/text/options";
import type { Grid } from "./paragraphs";
import { QUESTION } from "@/lib/formats/text/words";

const QUESTION_HEADING = new RegExp(`^${QUESTION}s?(?: text)?:?$`, "iu");

const textIn = (cell: Line[]): string =>
  cell
    .map((line) => line.text)
    .filter(Boolean)
    .join("\n");
const plainLine = (text: string): Line => ({ number: 0, text, marks: "" });
const numberIn = (text = ""): string | undefined =>
  /^(?:\p{L}{1,10} ?)?(\d{1,5})[.):]?$/u.exec(text)?.[1];

export function rowsIn(grid: Grid): Row[] {
  return grid
    .map((cells, index) => ({ number: index + 1, cells: cells.map(textIn) }))
    .filter((row) => row.cells.some(Boolean));
}

/** The lines of an answer key with each answer below or beside its number, if the table is one. */
export function keyLines(grid: Grid, isUnderKeyHeading: boolean): Line[] | undefined {
  const rows = rowsIn(grid).map((row) => row.cells);
  const filled = rows.flat().filter(Boolean).length;
  const isLetter = (text: string): boolean => text.length === 1 && indexOfLetter(text) >= 0;
  const pairsAt = (down: number, across: number): string[] =>
    rows.flatMap((cells, row) =>
      cells.flatMap((cell, column) => {
        const answer = rows[row + down]?.[column + across] ?? "";
        const isInStep = down ? row % 2 === 0 : column % 2 === 0;
        const fits = isLetter(answer) || (isUnderKeyHeading && isInStep && answer && !asks(answer));
        return numberIn(cell) && fits ? `${numberIn(cell)}. ${answer}` : [];
      }),
    );
  const [beside, below] = [pairsAt(0, 1), pairsAt(1, 0)];
  const pairs = below.length > beside.length ? below : beside;
  return pairs.length > filled / 3.5 ? pairs.map(plainLine) : undefined;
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
export function layoutLines(grid: Grid): Line[] {
  return grid.flatMap((row) => {
    const lines: Line[] = [];
    for (const line of row.flat().filter((each) => each.text || each.picture)) {
      const last = lines.at(-1);
      const isBare = last && lines.length === 1 && /^\d{1,5}$/.test(last.text);
      if (last && (isBare || /^\(?(?:\d{1,5}|\p{L})[.)]$/u.test(last.text))) {
        const joint = isBare ? ". " : " ";
        const marks = last.marks + "\0".repeat(joint.length) + line.marks;
        lines[lines.length - 1] = { ...line, text: last.text + joint + line.text, marks };
      } else lines.push(line);
    }
    return lines;
  });
}

/** A table of facts that a question is about, a row to a line. */
export function factLines(grid: Grid): Line[] {
  return rowsIn(grid).map(({ cells }) => plainLine(cells.join(" | ")));
}
