import { headingOf, isOfName, mayBeName } from "./name-headings";
import type { Heading } from "./name-headings";
import { looksLikeName } from "./name-rows";
import type { NameRow } from "./name-rows";

/** A header may stand under a few lines of titles. */
const HEADER_ROWS = 8;

export interface Header {
  at: number;
  /** Above 0 if the list is better explained with the line as its header than as a pupil. */
  score: number;
  /** It could be either, so the teacher is asked. */
  isNear: boolean;
}

function columnOf(rows: NameRow[], at: number): string[] {
  return rows.flatMap(({ cells }) => cells[at] || []);
}

function mostly(cells: string[], isSo: (cell: string) => boolean): boolean {
  return cells.filter(isSo).length * 2 > cells.length;
}

/** How much more a cell is like the heading of the column under it than like one of its cells. */
function headingScore(cell: string, column: string[]): number {
  if (cell === "") return 0;
  const isKnown = headingOf(cell) !== undefined;
  if (isKnown && !mayBeName(cell)) return 2;
  const holdsNames = mostly(column, looksLikeName);
  if (!looksLikeName(cell)) return /\d/.test(cell) ? -2 : 0;
  if (!holdsNames) return 1;
  return isKnown ? 1 : -1;
}

function asHeader(rows: NameRow[], at: number, { cells }: NameRow): Header {
  const below = rows.slice(at + 1);
  const fit = cells.map((cell, column) => headingScore(cell, columnOf(below, column)));
  // Whatever stands above a header is lost, so lines that look like pupils count against it.
  const pupilsAbove = rows
    .slice(0, at)
    .filter((row) => row.cells.length === cells.length)
    .filter((row) => row.cells.every((cell) => !/:$/.test(cell)))
    .filter((row) => row.cells.filter(looksLikeName).length > 1);
  const isPlain = cells.some((cell) => isOfName(headingOf(cell)) && !mayBeName(cell));
  const total = fit.reduce((sum, one) => sum + one, 0) - pupilsAbove.length;
  // Nobody is called "Surname", however many unknown headings stand beside it.
  if (isPlain) return { at, score: Math.max(total, 2), isNear: false };
  return { at, score: total, isNear: total >= -1 };
}

/** The line that is most like a header of several columns, if any names a column of names. */
export function likeliestHeader(rows: NameRow[]): Header | undefined {
  return rows
    .slice(0, Math.min(HEADER_ROWS, rows.length - 1))
    .flatMap((row, at) =>
      row.cells.filter(Boolean).length > 1 && row.cells.map(headingOf).some(isOfName)
        ? asHeader(rows, at, row)
        : [],
    )
    .sort((one, other) => other.score - one.score)[0];
}

/** What each column holds. Surnames are never enough, so the nearest other names go with them. */
export function columnsUnder(header: NameRow, below: NameRow[]): (Heading | undefined)[] {
  const headings = header.cells.map(headingOf);
  const last = headings.indexOf("last");
  const hasGiven = headings.some(
    (one) => one === "first" || one === "preferred" || one === "whole",
  );
  if (hasGiven || last < 0) return headings;
  const [nearest] = [...headings.keys()]
    .filter((at) => !headings[at] && mostly(columnOf(below, at), looksLikeName))
    .sort((one, other) => Math.abs(one - last) - Math.abs(other - last) || other - one);
  return nearest === undefined ? headings : headings.with(nearest, "first");
}

function turned(name: string): string {
  const [last = "", ...given] = name.split(",").map((part) => part.trim());
  return [...given, last].filter(Boolean).join(" ");
}

/** An unquoted "Berg, Sam" is cut in two by a list's commas, and is put together again. */
function cellsUnder(columns: (Heading | undefined)[], { cells, byCommas }: NameRow): string[] {
  const at = columns.indexOf("whole");
  const pair = cells.slice(at, at + 2);
  const isCut = byCommas && at >= 0 && cells.length === columns.length + 1;
  return isCut && pair.every(looksLikeName) ? cells.toSpliced(at, 2, pair.join(",")) : cells;
}

/** A row's name, and the columns that it was taken from. */
export function nameUnder(
  columns: (Heading | undefined)[],
  row: NameRow,
): { name: string; used: number[] } {
  const cells = cellsUnder(columns, row);
  const filled = (heading: Heading): number[] =>
    [columns.findIndex((one, at) => one === heading && cells[at])].filter((at) => at >= 0);
  const textOf = (used: number[]): string => used.map((at) => turned(cells[at] ?? "")).join(" ");
  const [first, whole, last] = [filled("first"), filled("whole"), filled("last")];
  if (whole.length > 0 && !columns.includes("last")) return { name: textOf(whole), used: whole };
  const given = [first, whole, filled("preferred")].find(({ length }) => length > 0) ?? [];
  const isWhole = given !== first && textOf(given).endsWith(` ${textOf(last)}`);
  const used = isWhole ? given : [...given, ...filled("middle"), ...last];
  return { name: textOf(used), used };
}
