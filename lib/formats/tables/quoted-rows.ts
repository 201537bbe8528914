import { Unreadable } from "@/lib/formats/unreadable";
import { MOST_COLUMNS } from "@/lib/quiz/columns";

/** Leaves room for empty cells after the last column. */
const MOST_CELLS = 200 * MOST_COLUMNS;

export interface CellRow {
  /** The line on which it begins, from 1. */
  line: number;
  cells: string[];
}

/** The rows of text with CSV quoting. A quotation mark that does not enclose its cell is text. */
export function* rowsOf(text: string, separator: string): Generator<CellRow> {
  const endsCell = (at: number): boolean =>
    at >= text.length || text[at] === separator || text[at] === "\n";
  let row: CellRow = { line: 1, cells: [] };
  let line = 1;
  for (let at = 0; at <= text.length; at += 1) {
    const start = at;
    let closing = text[at] === '"' ? text.indexOf('"', at + 1) : -1;
    while (closing >= 0 && text[closing + 1] === '"') closing = text.indexOf('"', closing + 2);
    if (closing >= 0 && endsCell(closing + 1)) {
      at = closing + 1;
      const cell = text.slice(start + 1, closing).replaceAll('""', '"');
      line += cell.split("\n").length - 1;
      row.cells.push(cell);
    } else {
      while (!endsCell(at)) at += 1;
      row.cells.push(text.slice(start, at));
    }
    if (row.cells.length > MOST_CELLS) throw new Unreadable("tooManyColumns");
    if (text[at] === separator) continue;
    if (row.cells.some((cell) => cell.trim())) yield row;
    line += 1;
    row = { line, cells: [] };
  }
}
