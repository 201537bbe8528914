import { columnsOf, needsVersion } from "./grid";
import type { GridRow, Layout } from "./grid";

export interface Cell {
  row: number;
  column: number;
}

/** The column that holds a pupil's version, on a paper with several. */
export const VERSION_COLUMN = -1;

function openColumns(layout: Layout, row: GridRow | undefined): number[] {
  return columnsOf(layout, row?.version).flatMap(({ question }, column) =>
    !row || row.answered.includes(question) ? [] : column,
  );
}

/** Typing never runs on into the row of a pupil who sat it on screen. */
export function nextPupil(layout: Layout, rows: GridRow[], from: number): Cell | undefined {
  const row = rows.findIndex(({ isOnScreen }, at) => at > from && !isOnScreen);
  const next = rows[row];
  return next && { row, column: needsVersion(layout, next) ? VERSION_COLUMN : 0 };
}

export function nextCell(layout: Layout, rows: GridRow[], { row, column }: Cell): Cell | undefined {
  const next = openColumns(layout, rows[row]).find((one) => one > column);
  return next === undefined ? nextPupil(layout, rows, row) : { row, column: next };
}

export function previousCell(layout: Layout, rows: GridRow[], cell: Cell): Cell | undefined {
  const column = openColumns(layout, rows[cell.row]).findLast((one) => one < cell.column);
  if (column !== undefined) return { row: cell.row, column };
  const row = rows.findLastIndex(({ isOnScreen }, at) => at < cell.row && !isOnScreen);
  return row < 0 ? undefined : { row, column: layout.questions.length - 1 };
}
