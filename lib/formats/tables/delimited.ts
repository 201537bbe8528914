import { CsvError, parse } from "csv-parse/sync";
import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { bestOf, commonest, shareOf } from "@/lib/formats/counting";
import type { FileRefusal, Row } from "@/lib/formats/reading";
import { MOST_COLUMNS } from "@/lib/quiz/columns";
import { LIMITS } from "@/lib/quiz/limits";
import { endsAsQuestion, findHeader } from "./headings";
import { mendQuotes, MOST_STRAYS, UNCLOSED } from "./quotes";
import { rareSeparatorsIn } from "./rare-separator";

/** In order of preference: the earlier ones are less likely to occur inside a sentence. */
const SEPARATORS = ["\t", ";", ",", "|"];
const SAMPLE = { characters: 64 * 1024, rows: 100 };
/** Leaves room for titles, and for a blank row after every question. */
const MOST_ROWS = 2 * LIMITS.uploadQuestions + 1000;
/** A cheap limit to check before parsing. It allows for rows that take several lines. */
const MOST_LINES = 5 * MOST_ROWS;

/** The rows of CSV, TSV or cells copied from a spreadsheet, less the blank ones. */
export function readDelimited(whole: string): Result<Row[], FileRefusal> {
  // Excel obeys a `sep=` line without showing it, so that line gets no row number.
  const hint = /^"?sep=([\t;,|:~#])"?[\t;, ]*\n/i.exec(whole);
  const text = withoutBlankEnd(whole.slice(hint?.[0].length).replaceAll(UNCLOSED, ""));
  if (text.split("\n", MOST_LINES).length === MOST_LINES) return refuse("tooManyQuestions");
  const sample = text.trimStart().slice(0, SAMPLE.characters);
  const tried = [...SEPARATORS, ...rareSeparatorsIn(sample)];
  const separator = hint?.[1] ?? bestOf(tried, (each) => fitOf(sample, each)) ?? ",";

  const mended = mendQuotes(text, separator);
  if (mended.strays > MOST_STRAYS) return refuse("notATable");
  const records = parseRecords(mended.text, separator, MOST_ROWS + 1);
  if (!records) return refuse("tooManyColumns");
  if (records.length > MOST_ROWS) return refuse("tooManyQuestions");
  if (records.some((cells) => /[^\s,;|"]/.test(cells[MOST_COLUMNS] ?? ""))) {
    return refuse("tooManyColumns");
  }
  const rows = filledRows(records);
  if (rows.length === 0) return refuse("empty");
  const split = rows.filter((row) => row.cells.length > 1);
  const header = findHeader(rows);
  if (!header && split.length < rows.length / 2) return refuse("notATable");

  const usual = Math.max(
    header?.cells.length ?? 0,
    commonest(split.map((row) => row.cells.length)),
  );
  return ok(rows.map((row) => checked(row, separator, usual)));
}

/** A spreadsheet may save a million empty rows after the last question. */
function withoutBlankEnd(text: string): string {
  let end = text.length;
  while (end > 0 && "\n\t ,;|".includes(text.charAt(end - 1))) end -= 1;
  const lineEnd = text.indexOf("\n", end);
  return lineEnd < 0 ? text : text.slice(0, lineEnd);
}

/** Once the quotes are mended, only a quoted cell past the last column can trip the parser. */
function parseRecords(mended: string, separator: string, most: number): string[][] | undefined {
  try {
    return parse(mended, {
      delimiter: separator,
      record_delimiter: "\n",
      relax_quotes: true,
      relax_column_count: true,
      ignore_last_delimiters: MOST_COLUMNS + 1,
      to: most,
    });
  } catch (error) {
    if (error instanceof CsvError) return undefined;
    throw error;
  }
}

function filledRows(records: string[][]): Row[] {
  return records
    .map((cells, index) => ({ number: index + 1, cells: cells.slice(0, MOST_COLUMNS) }))
    .filter((row) => row.cells.some((cell) => cell.trim() !== ""));
}

/** How much the text looks like a table of questions when it is cut at this separator. */
function fitOf(sample: string, separator: string): number {
  const { text, strays } = mendQuotes(sample, separator);
  const rows = filledRows(parseRecords(text, separator, SAMPLE.rows) ?? []);
  const split = rows.map((row) => row.cells).filter((cells) => cells.length > 1);
  if (split.length === 0) return 0;
  const width = commonest(split.map((cells) => cells.length));
  const splitShare = split.length / rows.length;
  const signs = [
    separator === "\t" ? 4 : 2,
    shareOf(split, (cells) => cells.length === width),
    shareOf(split, (cells) => cells.some(endsAsQuestion)),
    -shareOf(split, (cells) => cells.some((cell) => cell.startsWith(" "))) / 2,
    -Math.min(1, strays / rows.length),
    Math.min(width, 8) / 100,
  ];
  return (findHeader(rows) ? 10 : 0) + splitShare * signs.reduce((sum, sign) => sum + sign);
}

function checked(row: Row, separator: string, usualWidth: number): Row {
  const cells = row.cells.map((cell) => cell.replaceAll(UNCLOSED, "").trim());
  const holdsRows = (cell: string): boolean =>
    cell.includes("\n") && cell.split(separator, usualWidth).length >= usualWidth;
  // Nobody types a tab in a sentence, so rows that were split at tabs are trusted.
  const mayBeMiscut = separator !== "\t";
  let flaw: Row["flaw"];
  if (mayBeMiscut && row.cells.some((cell) => cell.includes(UNCLOSED))) flaw = "unclosedQuote";
  else if (mayBeMiscut && cells.slice(usualWidth).some(Boolean)) flaw = "widerRow";
  else if (cells.some(holdsRows)) flaw = "swallowedRows";
  return { number: row.number, cells, flaw };
}
