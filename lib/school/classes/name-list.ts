import { LIMITS } from "@/lib/quiz/limits";
import { isLongerThan } from "@/lib/quiz/text";
import { nameKey } from "@/lib/school/join/names";
import { bareCell, headingOf, looksLikeName, rowsOf } from "./name-rows";
import type { Heading, NameRow } from "./name-rows";

/** In characters: room for a full class with every column of a school's register. */
export const LONGEST_PASTE = 100_000;

/** What the parts of a line are, where there are several and no heading says. */
export const READINGS = ["firstLast", "lastFirst", "separate", "firstOnly"] as const;
export type ReadQuizzes = (typeof READINGS)[number];

export interface NameList {
  names: string[];
  /** The lines in which no name was found. */
  leftOut: string[];
  /** Undefined where there is nothing to choose. */
  reading: ReadQuizzes | undefined;
}

export interface CheckedName {
  name: string;
  /** A name that is already `listed` is skipped. Other problems must be mended first. */
  problem: "namesake" | "tooLong" | "listed" | undefined;
}

/** A header may stand under a title or two. */
const HEADER_ROWS = 5;

function turned(name: string): string {
  const [last = "", ...given] = name.split(",").map((part) => part.trim());
  return [...given, last].filter(Boolean).join(" ");
}

function underHeadings(header: NameRow, { cells }: NameRow): string[] {
  const headings = header.cells.map(headingOf);
  const under = (heading: Heading): string => cells[headings.indexOf(heading)] ?? "";
  const given = under("first") ? [under("first"), under("middle")] : [turned(under("whole"))];
  const isWhole = !headings.includes("last") && headings.includes("whole");
  const name = isWhole
    ? turned(under("whole"))
    : [...given, under("last")].filter(Boolean).join(" ");
  return looksLikeName(name) ? [name] : [];
}

/** A column of M and F is not a column of initials. */
function withoutSexes(rows: NameRow[]): NameRow[] {
  const isSex = (column: number): boolean =>
    rows.length > 2 && rows.every(({ cells }) => /^[mfkgjx]?$/i.test(cells[column] ?? ""));
  return rows.map((row) => ({
    ...row,
    cells: row.cells.filter((cell, at) => at === 0 || cell.length !== 1 || !isSex(at)),
  }));
}

function partsOf(row: NameRow): NameRow {
  const cells = row.cells.filter((cell) => looksLikeName(cell) && !headingOf(cell));
  const [first = ""] = cells;
  if (!first.includes(",")) return { ...row, cells };
  return {
    ...row,
    // "Ada, Bo and Cy" ends as a sentence would.
    cells: first
      .split(/,| (?:and|og|&) (?=[^,]*$)/)
      .map(bareCell)
      .filter(looksLikeName),
    byCommas: true,
  };
}

function likeliestReading(rows: NameRow[]): ReadQuizzes | undefined {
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

function namesIn({ cells }: NameRow, reading: ReadQuizzes | undefined): string[] {
  if (cells.length < 2 || reading === "separate") return cells;
  if (reading === "firstOnly") return cells.slice(0, 1);
  const pair = cells.slice(0, 2);
  return [(reading === "lastFirst" ? pair.toReversed() : pair).join(" ")];
}

function listOf(
  rows: NameRow[],
  read: (row: NameRow) => string[],
  reading?: ReadQuizzes,
): NameList {
  const leftOut = rows.filter((row) => read(row).length === 0).map(({ line }) => line);
  return { names: rows.flatMap(read), leftOut, reading };
}

/** The names in whatever was pasted, each with its first name first. */
export function readNameList(text: string, chosen?: ReadQuizzes): NameList {
  const rows = rowsOf(text);
  const headerAt = rows
    .slice(0, Math.min(HEADER_ROWS, rows.length - 1))
    .findIndex(({ cells }) => cells.length > 1 && cells.some(headingOf));
  const header = rows[headerAt];
  if (header) {
    const below = new Set(rows.slice(headerAt + 1).filter(({ line }) => line !== header.line));
    return listOf(rows, (row) => (below.has(row) ? underHeadings(header, row) : []));
  }
  const parted = withoutSexes(rows).map(partsOf);
  const likeliest = likeliestReading(parted.filter(({ cells }) => cells.length > 0));
  const reading = likeliest && (chosen ?? likeliest);
  return listOf(parted, (row) => namesIn(row, reading), reading);
}

export function checkNameList(names: string[], listed: string[]): CheckedName[] {
  const known = new Set(listed.map(nameKey));
  const counts = new Map<string, number>();
  for (const key of names.map(nameKey)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return names.map((name) => {
    if (isLongerThan(name, LIMITS.playerName)) return { name, problem: "tooLong" };
    if (counts.get(nameKey(name)) !== 1) return { name, problem: "namesake" };
    return { name, problem: known.has(nameKey(name)) ? "listed" : undefined };
  });
}
