/** A string is always written as text, even if it looks like a number or a formula. */
export type Cell = string | number;

export interface Sheet {
  /** Any text: it is made into a name that a workbook allows. */
  name: string;
  rows: Cell[][];
  /** In characters, from the first column. */
  widths: number[];
  /** The row that is bold and stays in view, from 0. Rows above it run on across the columns. */
  headerRow: number;
}
