import { LIMITS } from "@/lib/quiz/limits";
import { isLongerThan } from "@/lib/quiz/text";
import { nameKey } from "@/lib/school/join/names";
import { columnsUnder, likeliestHeader, nameUnder } from "./name-header";
import { likeliestReading, nameParts, namesIn, READINGS } from "./name-parts";
import type { LineReading } from "./name-parts";
import { looksLikeName, rowsOf } from "./name-rows";
import type { NameRow } from "./name-rows";

/** In characters: room for a full class with every column of a school's register. */
export const LONGEST_PASTE = 100_000;

/** What a teacher says of a list, in place of the guess. */
export interface ListChoices {
  reading?: LineReading;
  hasHeader?: boolean;
}

export interface NameList {
  names: string[];
  /** The lines in which no name was found. */
  leftOut: string[];
  /** The headings of the columns that were not used, or without a header the unused words. */
  unused: string[];
  /** Names from lines that are unlike the rest, and so may be titles or remarks. */
  odd: string[];
  /** Undefined where there is nothing to choose. */
  reading?: LineReading;
  /** The readings to ask about, each with what it makes of one line. */
  readings: { reading: LineReading; sample: string[] }[];
  /** A line that may be a header as well as a pupil. */
  maybeHeader?: { line: string; isHeader: boolean };
}

export interface CheckedName {
  name: string;
  /** A name that is already `listed` is skipped. Other problems must be mended first. */
  problem: "namesake" | "tooLong" | "listed" | undefined;
}

function readHeaded(rows: NameRow[], at: number, header: NameRow): NameList {
  const below = new Set(rows.slice(at + 1).filter(({ line }) => line !== header.line));
  const columns = columnsUnder(header, [...below]);
  const read = rows.map((row) => ({ row, ...nameUnder(columns, row) }));
  const isPupil = ({ row, name }: (typeof read)[number]): boolean =>
    below.has(row) && looksLikeName(name);
  const pupils = read.filter(isPupil);
  const used = new Set(pupils.flatMap((pupil) => pupil.used));
  return {
    names: pupils.map(({ name }) => name),
    leftOut: read.filter((one) => !isPupil(one)).map(({ row }) => row.line),
    unused: header.cells.filter((cell, column) => cell && !used.has(column)),
    odd: oddAmong(pupils.map(({ row }) => row)).map((row) => nameUnder(columns, row).name),
    readings: [],
  };
}

/** The rows of one cell in a list whose other rows nearly all have several. */
function oddAmong(rows: NameRow[]): NameRow[] {
  const lone = rows.filter(({ cells }) => cells.filter(Boolean).length === 1);
  return lone.length * 3 <= rows.length ? lone : [];
}

/** Words alone cannot tell "Berg, Sam" from two pupils, so only a list on one line is sure. */
function readingsOf(rows: NameRow[]): NameList["readings"] {
  const parted = rows.find(({ cells }) => cells.length > 1);
  if (!parted || (rows.length === 1 && parted.cells.length > 2)) return [];
  return READINGS.map((reading) => ({ reading, sample: namesIn(parted, reading) }));
}

function readUnheaded(rows: NameRow[], chosen: LineReading | undefined): NameList {
  const parted = nameParts(rows);
  const named = parted.filter(({ cells }) => cells.length > 0);
  const readings = readingsOf(named);
  const reading = (readings.length > 0 && chosen) || likeliestReading(named);
  const areApart = reading === "separate";
  const partsUsed = reading === "firstOnly" ? 1 : 2;
  return {
    names: named.flatMap((row) => namesIn(row, reading)),
    leftOut: parted.filter(({ cells }) => cells.length === 0).map(({ line }) => line),
    unused: areApart ? [] : named.flatMap(({ cells }) => cells.slice(partsUsed)),
    odd: areApart ? [] : oddAmong(named).flatMap(({ cells }) => cells),
    reading,
    readings,
  };
}

/** The names in whatever was pasted, each with its first name first. */
export function readNameList(text: string, choices: ListChoices = {}): NameList {
  const rows = rowsOf(text);
  const { at = -1, score = 0, isNear = false } = likeliestHeader(rows) ?? {};
  const header = rows[at];
  const isHeader = (isNear ? choices.hasHeader : undefined) ?? score > 0;
  const list =
    header && isHeader ? readHeaded(rows, at, header) : readUnheaded(rows, choices.reading);
  return header && isNear ? { ...list, maybeHeader: { line: header.line, isHeader } } : list;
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
