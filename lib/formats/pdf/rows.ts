import { shifted } from "@/lib/formats/scripts";
import type { Piece } from "./page";

/** Words that stand together on a row. */
export interface Cell {
  text: string;
  /** As a `Line`'s. */
  marks: string;
  left: number;
  right: number;
  pieces: Piece[];
}

/** What stands on one baseline, from left to right. */
export interface Row {
  cells: Cell[];
  pieces: Piece[];
  baseline: number;
  size: number;
}

/** Distances, as shares of the type's size. */
const [SAME_ROW, SPACE, CELL_GAP] = [0.55, 0.15, 1.1];

/** From the top down. */
export function rowsOf(pieces: Piece[]): Row[] {
  const rows: Row[] = [];
  let leftmost = 0;
  for (const piece of pieces.toSorted((one, other) => one.baseline - other.baseline)) {
    const { baseline, size } = piece;
    const row = rows.at(-1);
    if (!row || baseline - row.baseline > SAME_ROW * Math.max(size, row.size)) {
      rows.push({ cells: [], pieces: [piece], baseline, size });
      leftmost = piece.left;
      continue;
    }
    row.pieces.push(piece);
    // Of pieces as large, the leftmost counts, since a note in the margin may stand a little higher.
    const isLeftmost = size === row.size && piece.left < leftmost;
    if (size <= row.size && !isLeftmost) continue;
    Object.assign(row, { baseline, size });
    leftmost = piece.left;
  }
  for (const row of rows) row.cells = cellsOf(row);
  return rows;
}

export function textOfRow({ cells }: Row): string {
  return cells.map(({ text }) => text).join("\t");
}

function cellsOf({ pieces, baseline, size }: Row): Cell[] {
  const cells: Cell[] = [];
  const runs: Piece[] = [];
  const wayOf = (piece: Piece): "raised" | "lowered" | undefined => {
    const rise = (baseline - piece.baseline) / size;
    if (piece.size > 0.9 * size) return undefined;
    return rise > 0.2 ? "raised" : rise < -0.08 ? "lowered" : undefined;
  };
  for (const piece of pieces.toSorted((one, other) => one.left - other.left)) {
    if (piece.isPicture) continue;
    const last = runs.at(-1);
    // Some programs embolden text by drawing it twice.
    if (last?.text === piece.text && piece.left - last.left < size / 10) continue;
    const goesOn = last && piece.left - last.right < size / 3 && wayOf(last) === wayOf(piece);
    if (goesOn && wayOf(piece)) {
      runs[runs.length - 1] = { ...last, text: last.text + piece.text, right: piece.right };
    } else runs.push(piece);
  }
  for (const run of runs) {
    const { left, right } = run;
    let cell = cells.at(-1);
    if (!cell || left - cell.right > CELL_GAP * size) {
      cell = { text: "", marks: "", left, right, pieces: [] };
      cells.push(cell);
    }
    const way = cell.text ? wayOf(run) : undefined;
    const isApart = left - cell.right > (way ? 2 : 1) * SPACE * size;
    const words = way && !isApart ? shifted(run.text, way) : run.text;
    const text = isApart && !cell.text.endsWith(" ") ? ` ${words.trimStart()}` : words;
    cell.text += text;
    cell.marks += String.fromCharCode(run.marks).repeat(text.length);
    cell.right = Math.max(cell.right, right);
    cell.pieces.push(run);
  }
  return cells;
}
