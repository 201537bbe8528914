import { tidyLine } from "@/lib/quiz/text";

/** One line of a pasted list, cut into cells. */
export interface NameRow {
  line: string;
  cells: string[];
  /** Commas suggest "Surname, First", while columns suggest the first name first. */
  byCommas: boolean;
}

const MARKER =
  /^(?:[-–—*•·◦▪●○■□☐✓>\uf0b7\uf0a7]+ *|[(#]?\d{1,3}(?:[.):]+ *| +(?:[-–] +)?)(?=\p{L})|[a-z][.)] +)/u;
const QUOTED_CELL = /(^|[\t;,])"[^"]{0,300}"(?=$|[\t;,])/gm;
const TITLE = /:$|^(class|year|grade|form|group|klasse|trinn|gruppe) \d|^\d+\. (klasse|trinn)/i;

/** A cell without its bullet or number, its quotes, and any e-mail address. */
export function bareCell(cell: string): string {
  const words = tidyLine(cell.replace(/\p{Bidi_Control}/gu, "")).split(" ");
  const text = words.filter((word) => !word.includes("@")).join(" ");
  return text
    .replace(/\*\*(.+?)\*\*/g, "$1")
    .replace(MARKER, "")
    .replace(/^"(.*)"$/, "$1")
    .replace(/ [-–]$/, "")
    .trim();
}

/** Not a number, a date, a title, or a class such as "7B". */
export function looksLikeName(cell: string): boolean {
  if (TITLE.test(cell)) return false;
  return /\d/.test(cell) ? /^\p{L}{2}/u.test(cell) && !/\d{3}/.test(cell) : /\p{L}/u.test(cell);
}

function cutOutsideQuotes(line: string, separator: string): string[] {
  const cells = [""];
  line.split('"').forEach((part, at) => {
    const [first = "", ...more] = at % 2 === 1 ? [part] : part.split(separator);
    cells.push(`${cells.pop()}${first}`, ...more);
  });
  return cells;
}

function hasCommaColumns(line: string): boolean {
  return cutOutsideQuotes(line, ",").length > 2;
}

function separatorOf(line: string): string | undefined {
  return ["\t", ";", "|", " / "].find((one) => cutOutsideQuotes(line, one).length > 1);
}

function rowOf(line: string, separator: string | undefined): NameRow {
  const cells = cutOutsideQuotes(
    separator ? line : line.replace(/[，、،]/g, ","),
    separator ?? ",",
  );
  return { line: tidyLine(line), cells: cells.map(bareCell), byCommas: !separator };
}

export function rowsOf(text: string): NameRow[] {
  // A spreadsheet puts quotes round a cell that has a line break in it.
  const unbroken = text.replace(QUOTED_CELL, (cell) => cell.replace(/[\r\n]+/g, " "));
  const lines = unbroken.split(/[\r\n\v\u2028]+/).filter((line) => /[^\s,;|]/.test(line));
  const [only = ""] = lines;
  // In a table of commas, another separator on a single line is only text.
  const commaLines = lines.filter((line) => !separatorOf(line) && hasCommaColumns(line));
  const isCommaTable = commaLines.length * 2 > lines.length;
  const cut = (line: string): NameRow =>
    rowOf(line, isCommaTable && hasCommaColumns(line) ? undefined : separatorOf(line));
  if (lines.length !== 1 || only.includes("\t")) return lines.map(cut);
  // One line may be a whole list, split by semicolons or written as "Ada, Bo and Cy".
  if (only.includes(";")) return only.split(";").filter(tidyLine).map(cut);
  const listed = only
    .trim()
    .replace(/ (and|og|&) /, ",")
    .replace(/(\p{L}{3})\.$/u, "$1");
  return [cut(only.includes(",") ? listed : only)];
}
