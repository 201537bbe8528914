import { quoted } from "@/lib/formats/tables/quotes";
import type { Cell } from "./cells";

/** Apostrophes count too, so that taking one off again always gives back what was there. */
const FORMULA = /^'*[=+\-@\t\r\n]/;

/** CSV as Excel expects it: UTF-8 with a byte-order mark, commas and CRLF. */
export function writeCsv(rows: Cell[][]): Blob {
  const lines = rows.map((cells) => `${cells.map(fieldOf).join(",")}\r\n`);
  return new Blob(["\ufeff", lines.join("")]);
}

function fieldOf(cell: Cell): string {
  if (typeof cell === "number") return String(cell);
  const text = FORMULA.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]|^\s|\s$/.test(text) ? quoted(text) : text;
}
