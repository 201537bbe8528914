import { bestOf, shareOf } from "@/lib/formats/counting";
import type { KeyStyle } from "@/lib/authoring/import/roles";
import type { Row } from "@/lib/formats/reading";
import { foldText } from "@/lib/quiz/text";
import { endsAsQuestion } from "./headings";
import { entriesIn, isLettered, optionsIn } from "./lists";
import { isTick, isYesOrNo, keyStyleOf, shareNamed, starredIn } from "./options";

const SAMPLE = { rows: 100, characters: 1000 };

/** A sample of a column, from which to tell what it holds. */
export interface Column {
  index: number;
  /** One for each sampled row. */
  cells: string[];
  filled: string[];
}

export function columnsOf(rows: Row[], width: number): Column[] {
  const sample = rows.filter((row) => row.cells.filter(Boolean).length > 1).slice(0, SAMPLE.rows);
  return Array.from({ length: width }, (_, index) => {
    const cells = sample.map((row) => row.cells[index]?.slice(-SAMPLE.characters) ?? "");
    return { index, cells, filled: cells.filter(Boolean) };
  });
}

const across = (columns: Column[], row: number): string[] =>
  columns.map((column) => column.cells[row] ?? "");

const meanLength = ({ filled }: Column): number => filled.join("").length / (filled.length || 1);

export function isNumbering({ filled }: Column): boolean {
  return filled.every((cell) => /^(Q|#)?\d+[.)]?$/i.test(cell));
}

/** Whether a column's numbers only rise, as the numbers of questions or of rounds do, but no key. */
export function countsUp({ filled }: Column, isBeforeQuestion: boolean): boolean {
  const numbers = filled.map(Number).filter(Number.isInteger);
  const steps = numbers.slice(1).map((number, at) => number - (numbers[at] ?? 0));
  if (isBeforeQuestion && steps.length > 0 && steps.every((step) => step === 1)) return true;
  return steps.length >= 10 && steps.every((step) => step >= 0) && steps.filter(Boolean).length > 1;
}

export function holdsLinks({ filled }: Column): boolean {
  return shareOf(filled, (cell) => /^https?:|\.(png|jpe?g|gif|webp|svg|mp[34])$/i.test(cell)) > 0.8;
}

/** Whether a column is all zeros, such as a program's count of tries before anyone has played. */
export function holdsZeros({ filled }: Column): boolean {
  return filled.length > 2 && filled.every((cell) => cell === "0");
}

/** Whether a column holds Anki tags ("maths::fractions"). If others do too, it is program code. */
export function holdsTags(column: Column, beside: Column[]): boolean {
  const share = ({ filled }: Column): number =>
    shareOf(filled, (cell) => /^[\p{L}\d_-]+::[\p{L}\d_: -]+$/u.test(cell));
  return share(column) > 0.8 && beside.every((other) => other === column || share(other) === 0);
}

export function holdsLists({ filled }: Column, isSurelyList = false): boolean {
  return shareOf(filled, (cell) => entriesIn(cell, isSurelyList).length > 1) > 0.6;
}

/** Whether a column holds a topic, a level or the like: a few values that no answer shares. */
export function holdsLabels(column: Column, beside: Column[]): boolean {
  const values = new Set(column.filled);
  if (column.filled.length < 6 || values.size > column.filled.length / 3) return false;
  if (column.filled.every(isYesOrNo)) return false;
  const isShared = (other: Column): boolean =>
    other !== column && shareOf(other.filled, (cell) => values.has(cell)) > 0.2;
  return !beside.some(isShared);
}

/** Whether a column holds explanations, which are far longer than the answers. */
export function holdsNotes(column: Column, answers: Column[]): boolean {
  return meanLength(column) > Math.max(25, ...answers.map((each) => 2.5 * meanLength(each)));
}

export function holdsKeywords(column: Column, answers: Column): boolean {
  const keywords = column.cells.filter(
    (cell, row) =>
      cell.includes(";") ||
      (/\p{L}{3}/u.test(cell) && foldText(answers.cells[row] ?? "").includes(foldText(cell))),
  );
  return keywords.length >= column.filled.length / 2;
}

/** Whether most rows have a tick in just one of these columns. */
export function holdTicks(columns: Column[]): boolean {
  const rows = columns[0]?.cells.map((_, row) => across(columns, row)) ?? [];
  return columns.length > 1 && shareOf(rows, (cells) => cells.filter(isTick).length === 1) > 0.5;
}

export function holdStars(columns: Column[]): boolean {
  const rows = columns[0]?.cells.map((_, row) => optionsIn(across(columns, row))) ?? [];
  return shareOf(rows, (options) => starredIn(options).length > 0) > 0.6;
}

export function questionColumn(columns: Column[]): Column | undefined {
  const asks = (column: Column): number => shareOf(column.cells, endsAsQuestion);
  const best = bestOf(columns, asks);
  if (best && asks(best) > 0.3) return best;
  const full = columns.filter((column) => shareOf(column.cells, Boolean) >= 0.5);
  const varied = full.filter((column) => !holdsLinks(column) && !holdsLabels(column, []));
  // Two columns may be terms and definitions, but among more the sentences are the questions.
  const isSentence = (cell: string): boolean => cell.split(" ", 4).length === 4;
  const sentences = varied.find((column) => shareOf(column.cells, isSentence) > 0.5);
  return full.length > 2 ? (sentences ?? varied[0] ?? full[0]) : full[0];
}

export interface KeyFit {
  style: KeyStyle;
  /** The share of rows in which the key names an option. */
  share: number;
}

/** How the column names one of these options in most rows, if it does. */
export function keyFit(column: Column, options: Column[]): KeyFit | undefined {
  const [first] = options;
  if (!first || (holdsZeros(column) && options.some(holdsZeros))) return undefined;
  if (options.length === 1 && !holdsLists(first) && shareOf(first.filled, isLettered) <= 0.6)
    return undefined;
  const rows = column.cells
    .map((key, row) => ({ key, options: optionsIn(across(options, row)) }))
    .filter((row) => row.options.some(Boolean));
  const style = keyStyleOf(rows);
  // If the options are numbers or letters too, a few rows cannot show that this is a key.
  const alike = style === "letter" ? /^\p{L}?$/u : /^\d*$/;
  const allAlike = rows.every((row) => row.options.every((option) => alike.test(option)));
  if (style !== "text" && allAlike && rows.length < 5) return undefined;
  const share = shareNamed(rows, style);
  return share >= 0.7 ? { style, share } : undefined;
}
