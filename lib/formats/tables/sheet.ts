import type { RawPicture, Row } from "@/lib/formats/reading";
import { Unreadable } from "@/lib/formats/unreadable";
import { MOST_COLUMNS } from "@/lib/quiz/columns";
import { LIMITS } from "@/lib/quiz/limits";

export interface Sheet {
  name: string;
  isHidden: boolean;
  /** Only those with something in them. */
  rows: Row[];
  pictures: PlacedPicture[];
}

export interface PlacedPicture {
  /** The number of the row that it stands in, or 0. */
  row: number;
  /** Absent if the picture cannot be read. */
  picture?: RawPicture;
}

/** Cells merged down a column, by the numbers of their rows. */
export interface Merge {
  column: number;
  top: number;
  bottom: number;
}

/** Leaves room for titles, instructions and a template's numbered rows. */
const MOST_ROWS = LIMITS.uploadQuestions + 2000;

/** Limits a workbook's rows and text, since a small file can repeat either without end. */
export class CellBudget {
  private rows = 0;
  private characters = 0;

  spendRow(cells: string[]): void {
    this.rows += 1;
    if (this.rows > MOST_ROWS) throw new Unreadable("tooManyQuestions");
    for (const cell of cells) this.spendText(cell.length);
  }

  spendText(length: number): void {
    this.characters += length;
    if (this.characters > LIMITS.unpackedBytes) throw new Unreadable("unpacksTooLarge");
  }
}

export function putCell(cells: string[], column: number, text: string): void {
  if (!text) return;
  if (column >= MOST_COLUMNS) throw new Unreadable("tooManyColumns");
  while (cells.length < column) cells.push("");
  cells[column] = text;
}

/** A merged cell is seen beside each of its rows, but is stored only in the first. */
export function fillMerges(rows: Row[], merges: Merge[], budget: CellBudget): void {
  const places = new Map(rows.map((row, place) => [row.number, place]));
  for (const { column, top, bottom } of merges) {
    const first = places.get(top) ?? -1;
    const text = rows[first]?.cells[column];
    for (let place = first + 1; text; place += 1) {
      const row = rows[place];
      if (!row || row.number > bottom || row.cells[column]) break;
      budget.spendText(text.length);
      putCell(row.cells, column, text);
    }
  }
}
