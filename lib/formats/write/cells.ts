/** Text stays text in a spreadsheet, whatever it looks like. Only a number is a number. */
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
