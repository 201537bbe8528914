import { headingOf, isOfName, mayBeName } from "./name-headings";
import { bareCell, looksLikeName } from "./name-rows";
import type { NameRow } from "./name-rows";

/** What the parts of a line are, where there are several and no heading says. */
export const READINGS = ["firstLast", "lastFirst", "separate", "firstOnly"] as const;
export type LineReading = (typeof READINGS)[number];

const CODE = /^(male|female|boy|girl|gutt|jente|yes|no|true|false|ja|nei)$/i;
const SEX_LETTER = /^[mfkgjx]$/i;

/** A column of M and F holds no initials, but a single "Male" among surnames is a surname. */
function codeColumns(rows: NameRow[]): Set<number> {
  const columns = new Map<number, string[]>();
  for (const { cells } of rows) {
    for (const [at, cell] of cells.entries()) {
      if (!columns.has(at)) columns.set(at, []);
      if (cell) columns.get(at)?.push(cell);
    }
  }
  const holdsCodes = ([at, cells]: [number, string[]]): boolean =>
    cells.filter((cell) => CODE.test(cell)).length * 2 > cells.length ||
    (at > 0 && rows.length > 2 && cells.every((cell) => SEX_LETTER.test(cell)));
  return new Set([...columns].filter(holdsCodes).map(([at]) => at));
}

function cutAtCommas(row: NameRow): NameRow {
  const [first = ""] = row.cells;
  if (!first.includes(",")) return row;
  // "Ada, Bo and Cy" ends as a sentence would.
  const cells = first.split(/,| (?:and|og|&) (?=[^,]*$)/).map(bareCell);
  return { ...row, cells: cells.filter(looksLikeName), byCommas: true };
}

/** Each row with only those of its cells that may be names. */
export function nameParts(rows: NameRow[]): NameRow[] {
  const codes = codeColumns(rows);
  let isAtTop = true;
  return rows.map((row) => {
    const cells = row.cells.filter((cell, at) => looksLikeName(cell) && !codes.has(at));
    const headings = cells.filter((cell) => isOfName(headingOf(cell)));
    const isHeading =
      headings.some((cell) => !mayBeName(cell)) ||
      (isAtTop && cells.length === 1 && headings.length === 1);
    isAtTop &&= isHeading || cells.length === 0;
    return cutAtCommas({ ...row, cells: isHeading ? [] : cells });
  });
}

export function likeliestReading(rows: NameRow[]): LineReading | undefined {
  const parted = rows.filter(({ cells }) => cells.length > 1);
  const [first] = parted;
  if (!first) return undefined;
  const isFullName = (cell = ""): boolean => cell.includes(" ");
  if (parted.every(({ cells }) => cells.every(isFullName))) return "separate";
  if (rows.length === 1 && (first.byCommas || first.cells.length > 2)) return "separate";
  if (!first.byCommas) {
    return parted.length > 1 && parted.every(({ cells }) => isFullName(cells[0]))
      ? "firstOnly"
      : "firstLast";
  }
  if (!parted.some(({ line }) => line.includes(", "))) return "firstLast";
  const threes = parted.filter(({ cells }) => cells.length > 2);
  return threes.length * 2 >= parted.length ? "separate" : "lastFirst";
}

export function namesIn({ cells }: NameRow, reading: LineReading | undefined): string[] {
  if (cells.length < 2 || reading === "separate") return cells;
  if (reading === "firstOnly") return cells.slice(0, 1);
  const pair = cells.slice(0, 2);
  return [(reading === "lastFirst" ? pair.toReversed() : pair).join(" ")];
}
