import { bareLabel, questionLabel } from "@/lib/formats/text/labels";
import { sliceOf } from "@/lib/formats/text/line";
import type { Line } from "@/lib/formats/text/line";
import { isBoxed } from "@/lib/formats/text/options";
import type { Column } from "./columns";
import { HANGING, isLabelled, isMarks } from "./margins";
import type { Row } from "./rows";

/** A row as a line of text, with what tells whether the next goes on with it. */
interface Printed extends Pick<Line, "text" | "marks"> {
  /** What stood in the right margin. */
  worth: string;
  left: number;
  size: number;
  /** How much more its column had room for. */
  room: number;
  /** It runs most of the way across its column. */
  isLong: boolean;
  isTabbed: boolean;
  firstWord: number;
  /** How far below the row before it stands, in times its size. Unknown at a column's head. */
  drop?: number;
  hasPicture: boolean;
}

function printedRows({ rows, edge }: Column): Printed[] {
  const wordsOf = ({ cells }: Row): Row["cells"] => {
    const last = cells.at(-1);
    const isInMargin = last && isMarks(last.text) && edge - last.right < 0.2 * edge;
    return isInMargin ? cells.slice(0, -1) : cells;
  };
  const reach = rows.reduce((most, row) => Math.max(most, wordsOf(row).at(-1)?.right ?? 0), 0);
  let above: Row | undefined;
  return rows.map((row) => {
    const cells = wordsOf(row);
    const { left = 0, right: firstEnd = 0, text: first = "" } = cells[0] ?? {};
    const { right = 0 } = cells.at(-1) ?? {};
    const parted = cells.map((cell, at) => {
      const before = at === 0 ? "" : HANGING.test(cells[at - 1]?.text ?? "") ? " " : "\t";
      return { text: before + cell.text, marks: "\0".repeat(before.length) + cell.marks };
    });
    const text = parted.map((cell) => cell.text).join("");
    const drop = above && (row.baseline - above.baseline) / row.size;
    if (text) above = row;
    return {
      text,
      marks: parted.map((cell) => cell.marks).join(""),
      worth: row.cells[cells.length]?.text.replace(/^[(/] ?(\d+)\)?$/, "[$1]") ?? "",
      left,
      size: row.size,
      room: Math.min(reach, row.cells[cells.length]?.left ?? reach) - right,
      isLong: right - left > 0.6 * (edge - left),
      isTabbed: text.replace(/^\d+\t/, "").includes("\t"),
      firstWord: ((firstEnd - left) * (first.search(/ |$/) + 1)) / (first.length || 1),
      drop,
      hasPicture: row.pieces.some(({ isPicture }) => isPicture),
    };
  });
}

/** The value that this share of them lie below. */
function quantile(values: number[], share: number): number {
  return values.toSorted((one, other) => one - other)[Math.floor(values.length * share)] ?? 0;
}

/** Whether a row is the rest of the one above, which had no room for its first word. */
function wraps(above: Printed, row: Printed, start: Printed, tightest: number): boolean {
  const isAlike = Math.abs(above.size - row.size) < 0.1 * row.size;
  const isFull = above.isLong && above.room < 1.2 * row.firstWord + row.size;
  if (!isAlike || !isFull || above.isTabbed || row.isTabbed) return false;
  if ((row.drop ?? 0) > 1.15 * tightest || row.left < start.left - 2 * row.size) return false;
  const isUnfinished = /[\p{Ll},]$/u.test(above.text);
  // "…ended in" may go on with "1945. Who…", set in from the question's own number.
  const hangs = isUnfinished && row.left > start.left + row.size && !!questionLabel(start.text);
  if (/^\d{3}/.test(row.text) && hangs) return true;
  if (isLabelled(row.text) || isBoxed(row.text) || /^[•◦▪○*✓✔-] /.test(row.text)) return false;
  if (bareLabel(row.text) && !hangs) return false;
  if (/[?:]$/.test(above.text)) return row.text.endsWith("?") && isLabelled(start.text);
  return (
    /^\p{Ll}/u.test(row.text) ||
    (row.drop !== undefined && (isLabelled(start.text) || isUnfinished))
  );
}

function append(line: Line, { text, marks }: Pick<Line, "text" | "marks">): void {
  // These two hyphens are put in by the program that broke the word.
  const kept = line.text.replace(/(?<=\p{L})[\u00ad\u2010]$/u, "");
  const isClosedUp = kept !== line.text || /(?:\S-|[\u3000-\u9fff]|^)$/.test(kept.slice(-2));
  const space = isClosedUp ? "" : " ";
  line.marks = line.marks.slice(0, kept.length) + "\0".repeat(space.length) + marks;
  line.text = kept + space + text;
}

/** The paragraphs of the columns, each as one line, and an empty line for each picture. */
export function paragraphsOf(columns: Column[]): Line[] {
  const rows = columns.flatMap(printedRows);
  const written = rows.filter(({ text }) => text);
  const drops = written.flatMap(({ drop }) => drop ?? []);
  const [usual, tightest] = [quantile(drops, 0.35), Math.max(1.3, quantile(drops, 0.1))];
  const body = quantile(
    written.map(({ size }) => size),
    0.5,
  );
  const lines: Line[] = [];
  let open: { line: Line; start: Printed; last: Printed } | undefined;
  let [worth, hasPicture] = ["", false];
  const close = (): void => {
    if (open && worth) append(open.line, { text: worth, marks: "\0".repeat(worth.length) });
    if (hasPicture) lines.push({ number: 0, text: "", marks: "", lostPicture: true });
    [worth, hasPicture] = ["", false];
  };
  for (const row of rows) {
    const { text, marks, drop, size } = row;
    if (text && open && wraps(open.last, row, open.start, tightest)) {
      append(open.line, row);
      open.last = row;
    } else if (text) {
      close();
      const afterGap = drop ? drop > 1.25 * usual : !!questionLabel(text) || text.endsWith("?");
      const isHeading = size > 1.15 * body && !isLabelled(text);
      open = { line: { number: 0, text, marks, afterGap, isHeading }, start: row, last: row };
      lines.push(open.line);
    }
    worth = [worth, row.worth].filter(Boolean).join(" ");
    hasPicture ||= row.hasPicture;
  }
  close();
  return lines.map((line) => sliceOf(line, 0));
}
