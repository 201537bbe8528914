import { shareOf } from "@/lib/formats/counting";
import { rareSeparatorsIn } from "./rare-separator";
import { rowsOf } from "./quoted-rows";
import { questionLabel } from "@/lib/formats/text/labels";
import { firstIndexIn } from "@/lib/formats/text/options";

const SAMPLE = 16 * 1024;
const SEPARATORS = ["\t", ",", ";", "|"];

function sampleRows(text: string, separator: string): string[][] {
  return Array.from(rowsOf(text.trimStart().slice(0, SAMPLE), separator), (row) => row.cells);
}

/** Whether a line's tabs separate cells, rather than follow a label or space out options. */
function isTabbed(cells: string[]): boolean {
  const [first = ""] = cells;
  const isLabel = /^\s*(?:\(?\w{1,5}[.):]|[•*-])?\s*$/.test(first.slice(0, 40));
  if (firstIndexIn(first) >= 0 && cells.slice(1).some((cell) => firstIndexIn(cell) > 0))
    return false;
  return cells.length > (isLabel ? 2 : 1);
}

/** Whether the commas separate cells. In prose they have a space after them or are in a number. */
function isCut(cells: string[]): boolean {
  return cells.some((cell, at) => {
    const before = cells[at - 1];
    if (before === undefined) return false;
    if (/\? ?$/.test(before.slice(-2)) || cell.startsWith(' "')) return true;
    const isNumber = /\d$/.test(before) && /^\d/.test(cell) && !!questionLabel(cells[0] ?? "");
    return !isNumber && !cell.startsWith(" ") && (cell !== "" || cells.length > 2);
  });
}

/** Two sides and one tab on every line, as cards are exported, whatever signs the sides hold. */
export function isTabbedCards(text: string): boolean {
  const lines = text.slice(0, SAMPLE).trim().split("\n");
  const whole = text.length > SAMPLE && lines.length > 1 ? lines.slice(0, -1) : lines;
  const rows = whole.map((line) => line.split("\t"));
  const isLabel = ([first = ""]: string[]): boolean =>
    first.length < 20 &&
    (questionLabel(first)?.length === first.length || /^\(?\w[.)]$/.test(first));
  return rows.every((cells) => cells.length === 2) && shareOf(rows, isLabel) < 0.5;
}

/** Whether the text is plainly CSV or TSV, whatever its cells hold. */
export function isPlainlyTable(text: string): boolean {
  return (
    /^"?sep=/i.test(text) ||
    rareSeparatorsIn(text).length > 0 ||
    SEPARATORS.some((separator) => {
      const rows = sampleRows(text, separator);
      return shareOf(rows, separator === "\t" ? isTabbed : isCut) > 0.6;
    })
  );
}

/** Whether the table reader may yet make something of it: it has separators and is not prose. */
export function mayBeTable(text: string): boolean {
  return SEPARATORS.some((separator) => {
    const rows = sampleRows(text, separator);
    const split = rows.filter((cells) => cells.length > 1);
    if (split.length === 0) return false;
    if (separator === "\t" || split.some(isCut)) return true;
    const isSentence = (cells: string[]): boolean =>
      /[.!:,]$/.test(cells.join(",").trim().slice(-1));
    return (
      split.length >= rows.length / 2 && (separator !== "," || shareOf(rows, isSentence) < 0.5)
    );
  });
}
