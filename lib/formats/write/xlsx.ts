import writeXlsxFile from "write-excel-file/universal";
import type { Cell as WrittenCell } from "write-excel-file/universal";
import { tidyLine } from "@/lib/quiz/text";
import type { Cell, Sheet } from "./cells";
import { distinctNamer } from "./distinct-names";

export const XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
const SHEET_NAME_LENGTH = 31;
/** Excel shows a longer cell as #### when it has the text format. */
const MOST_IN_TEXT_FORMAT = 255;

/** What XML cannot hold or the library would drop, and an underscore that looks like an escape. */
const NEEDS_ESCAPE = /(?![\t\n])[\p{Cc}\p{NChar}\ufffd]|_(?=x[\dA-Fa-f]{4})/gu;

/** A workbook of one sheet or more. */
export function writeXlsx(sheets: Sheet[]): Promise<Blob> {
  const distinct = distinctNamer(SHEET_NAME_LENGTH, ["History"]);
  const written = sheets.map(({ name, rows, widths, headerRow }) => ({
    sheet: distinct(sheetNameOf(name)),
    columns: widths.map((width) => ({ width })),
    stickyRowsCount: headerRow + 1,
    data: rows.map((cells, row) => cells.map((cell) => cellOf(cell, row - headerRow))),
  }));
  return writeXlsxFile(written).toBlob();
}

function sheetNameOf(name: string): string {
  const allowed = tidyLine(name.replace(/[[\]/\\:*?\p{NChar}\p{Cs}\ufffd]/gu, " "));
  return allowed.replace(/^'|'$/g, "’") || "Sheet";
}

function cellOf(cell: Cell, belowHeader: number): WrittenCell {
  if (cell === "") return null;
  if (typeof cell === "number") return { type: Number, value: cell, alignVertical: "top" };
  return {
    type: String,
    value: escaped(cell),
    // Keeps 007 and =1+1 as text when somebody edits the cell, too.
    format: cell.length > MOST_IN_TEXT_FORMAT ? undefined : "@",
    alignVertical: "top",
    wrap: belowHeader >= 0,
    ...(belowHeader === 0 && { fontWeight: "bold", backgroundColor: "#EDE3CD" }),
  };
}

function escaped(text: string): string {
  // The library looks strings up in a plain object, so a text like "constructor" is escaped.
  if (text in Object.prototype) return escapeOf(text.charAt(0)) + text.slice(1);
  return text.replace(NEEDS_ESCAPE, escapeOf);
}

function escapeOf(character: string): string {
  return character
    .split("")
    .map((unit) => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`)
    .join("");
}
