import { bareLabel, isKeyHeading, questionLabel } from "@/lib/formats/text/labels";
import { isMarks } from "./margins";
import type { Piece } from "./page";
import { rowsOf, textOfRow } from "./rows";
import type { Row } from "./rows";
import { withWholeCells } from "./table-rows";

/** Rows that are read from the top down, and how far to the right they had room to run. */
export interface Column {
  rows: Row[];
  edge: number;
}

/** In points. A column is at least so wide, and its gutter begins so far before its text. */
const [NARROWEST, GUTTER] = [60, 3];
const MOST_TRIED = 12;
const MOST_DEPTH = 4;

/** A page's text in the order of reading. A title may run across the columns, above or between them. */
export function columnsOf(pieces: Piece[], edge: number, depth = 0): Column[] {
  const rows = rowsOf(pieces);
  let best: { cut: number; bands: Row[][]; parted: Set<Row[]>; size: number } | undefined;
  for (const cut of depth < MOST_DEPTH ? cutsIn(rows) : []) {
    const bands = bandsOf(rows, cut);
    const parted = new Set(bands.filter((band) => isParted(band, cut)));
    const size = [...parted].flat().length;
    if (size > (best?.size ?? 0)) best = { cut, bands, parted, size };
  }
  if (!best) return [{ rows: withWholeCells(rows), edge }];
  const { cut, bands, parted } = best;
  const columns: Column[] = [];
  let whole: Piece[] = [];
  const endWhole = (): void => {
    if (whole.length > 0) columns.push(...columnsOf(whole, edge, depth + 1));
    whole = [];
  };
  for (const band of bands) {
    if (!parted.has(band)) {
      for (const row of band) whole.push(...row.pieces);
      continue;
    }
    endWhole();
    for (const tier of tiersOf(band, cut)) {
      const [left, right] = sidesOf(tier, cut);
      columns.push(...columnsOf(left, cut, depth + 1), ...columnsOf(right, edge, depth + 1));
    }
  }
  endWhole();
  return columns;
}

/** Where a second column might begin: the places at which most cells do, from left to right. */
function cutsIn(rows: Row[]): number[] {
  const cells = rows.flatMap((row) => row.cells);
  const margin = cells.reduce((least, { left }) => Math.min(least, left), Infinity);
  const counts = new Map<number, number>();
  for (const { left, text } of cells) {
    const cut = Math.floor(left) - GUTTER;
    if (left < margin + NARROWEST || isMarks(text)) continue;
    counts.set(cut, (counts.get(cut) ?? 0) + (numberOf(text) ? 5 : 1));
  }
  const commonest = [...counts].sort((one, other) => other[1] - one[1]).slice(0, MOST_TRIED);
  return commonest.map(([cut]) => cut).sort((one, other) => one - other);
}

function crosses({ cells }: Row, cut: number): boolean {
  return cells.some(({ left, right }) => left < cut && right > cut);
}

/** A short heading under both columns, unlike one in the first, is drawn after the second. */
function headsBoth(row: Row, above: Row | undefined, band: Row[], cut: number): boolean {
  if (!above || row.baseline - above.baseline < 1.5 * row.size) return false;
  if (row.size < 1.1 * above.size && !isKeyHeading(textOfRow(row))) return false;
  const [{ order = 0, left = cut } = {}] = row.cells[0]?.pieces ?? [];
  const [, right] = sidesOf(band, cut);
  return left < cut && right.length > 0 && right.every((piece) => piece.order < order);
}

/** Runs of rows that leave the gutter free, and between them each row that does not. */
function bandsOf(rows: Row[], cut: number): Row[][] {
  const bands: Row[][] = [[]];
  for (const [at, row] of rows.entries()) {
    if (crosses(row, cut)) bands.push([row], []);
    else if (headsBoth(row, rows[at - 1], bands.at(-1) ?? [], cut)) bands.push([row]);
    else bands.at(-1)?.push(row);
  }
  return bands;
}

function sidesOf(rows: Row[], cut: number): [Piece[], Piece[]] {
  const pieces = rows.flatMap((row) => row.pieces);
  return [pieces.filter(({ left }) => left < cut), pieces.filter(({ left }) => left >= cut)];
}

function numberOf(text: string): number | undefined {
  return (questionLabel(text) ?? bareLabel(text))?.number;
}

/** What each row holds on the left and on the right. */
function textsOf(rows: Row[], cut: number): [string[], string[]] {
  const side = (isLeft: boolean): string[] =>
    rows.map((row) =>
      textOfRow({ ...row, cells: row.cells.filter(({ left }) => left < cut === isLeft) }),
    );
  return [side(true), side(false)];
}

/** Options side by side, a table's answers and marks in the margin leave a gutter too, but are no column. */
function isParted(band: Row[], cut: number): boolean {
  if (band.length < 2) return false;
  const [left = [], right = []] = textsOf(band, cut).map((texts) =>
    texts.filter((text) => /[\p{L}\p{N}]/u.test(text) && !isMarks(text)),
  );
  if (left.length < 2 || right.length === 0) return false;
  const numbers = right.flatMap((text) => numberOf(text) ?? []);
  const countsUp = numbers.some((number, at) =>
    [1, 2, 3].includes(number - (numbers[at - 1] ?? NaN)),
  );
  const asks = (texts: string[]): boolean => texts.filter((text) => text.endsWith("?")).length > 1;
  if ((countsUp && left.some(numberOf)) || (asks(left) && asks(right))) return true;
  const [before, after] = sidesOf(band, cut).map((side) =>
    side.filter((piece) => !piece.isPicture),
  );
  const begins = (after ?? []).reduce((least, { order }) => Math.min(least, order), Infinity);
  // A list's numbers may be drawn apart from its words.
  const late = (before ?? []).filter(({ order, text }) => order > begins && text.length > 4);
  return late.length === 0 && (right.length > 1 || numbers.length > 0);
}

/** Questions that are numbered across the page are read a pair at a time. */
function tiersOf(band: Row[], cut: number): Row[][] {
  const [left = [], right = []] = textsOf(band, cut).map((texts) => texts.map(numberOf));
  const [first = 0, second = 0] = left.flatMap((number) => number ?? []);
  const opposite = right.find(Boolean) ?? 0;
  if (opposite <= first || opposite >= second) return [band];
  const tiers: Row[][] = [[]];
  band.forEach((row, at) => (left[at] ? tiers.push([row]) : tiers.at(-1)?.push(row)));
  return tiers;
}
