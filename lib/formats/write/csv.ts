import { withFormulaGuard } from "@/lib/formats/formula-guard";
import { quoted } from "@/lib/formats/tables/quotes";
import type { Cell } from "./cells";

/**
 * CSV as Excel expects it in a locale: UTF-8 with a byte-order mark, and CRLF. Where the comma is
 * the decimal sign, semicolons part the cells. A `sep=` line would make Excel overlook the mark.
 */
export function writeCsv(rows: Cell[][], locale: string): Blob {
  const hasDecimalComma = (0.5).toLocaleString(locale).includes(",");
  const [separator, decimalSign] = hasDecimalComma ? [";", ","] : [",", "."];
  const fieldOf = (cell: Cell): string =>
    typeof cell === "number" ? String(cell).replace(".", decimalSign) : textFieldOf(cell);
  const lines = rows.map((cells) => `${cells.map(fieldOf).join(separator)}\r\n`);
  return new Blob(["\ufeff", lines.join("")]);
}

function textFieldOf(cell: string): string {
  const text = withFormulaGuard(cell);
  return /[",;\t\r\n]|^\s|\s$/.test(text) ? quoted(text) : text;
}
