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
const TITLE = /:$|^(class|year|grade|form|group|klasse|trinn|gruppe) \d|^\d+\. (klasse|trinn)/i;

/** A cell without its bullet or number, its quotes, and any e-mail address. */
export function bareCell(cell: string): string {
  const words = tidyLine(cell.replace(/\p{Bidi_Control}/gu, "")).split(" ");
  const text = words.filter((word) => !word.includes("@")).join(" ");
  return text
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

function rowOf(line: string): NameRow {
  const separator = ["\t", ";", "|", " / "].find((one) => line.includes(one));
  const cells = cutOutsideQuotes(
    separator ? line : line.replace(/[，、،]/g, ","),
    separator ?? ",",
  );
  return { line: tidyLine(line), cells: cells.map(bareCell), byCommas: !separator };
}

export function rowsOf(text: string): NameRow[] {
  const lines = text.split(/[\r\n\v\u2028]+/).filter((line) => /[^\s,;|]/.test(line));
  const [only = ""] = lines;
  if (lines.length !== 1 || only.includes("\t")) return lines.map(rowOf);
  // One line may be a whole list, split by semicolons or written as "Ada, Bo and Cy".
  if (only.includes(";")) return only.split(";").filter(tidyLine).map(rowOf);
  const listed = only
    .trim()
    .replace(/ (and|og|&) /, ",")
    .replace(/(\p{L}{3})\.$/u, "$1");
  return [rowOf(only.includes(",") ? listed : only)];
}
