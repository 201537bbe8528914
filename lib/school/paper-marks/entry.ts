import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { nameKey } from "@/lib/school/join/names";
import { columnsOf, needsVersion } from "./grid";
import type { GridRow, Layout, RowChange } from "./grid";

export type EntryRefusal = "notAMark" | "tooHigh" | "onScreen" | "noVersion";
type PasteRefusal = EntryRefusal | "tooManyMarks" | "tooManyRows" | "unknownName";

/** What typing these texts into a row, from column `from`, would change. An empty one clears. */
export function entering(
  layout: Layout,
  row: GridRow,
  from: number,
  texts: string[],
): Result<RowChange, EntryRefusal> {
  const marks: RowChange["marks"] = [];
  const columns = columnsOf(layout, row.version).slice(from, from + texts.length);
  for (const [at, { question, label }] of columns.entries()) {
    // A spreadsheet may show a whole number with decimals.
    const typed = (texts[at] ?? "").normalize("NFKC").trim();
    const given = typed === "" ? null : Number(/^(\d+)(?:[.,]0+)?$/.exec(typed)?.[1]);
    const most = layout.questions[question]?.outOf ?? 0;
    const values = { name: row.name, label, typed: typed.slice(0, 20), most };
    if (row.answered.includes(question)) {
      if (given !== null && given !== row.marks[question]) return refuse("onScreen", values);
      continue;
    }
    if (Number.isNaN(given)) return refuse("notAMark", values);
    if (given !== null && needsVersion(layout, row)) return refuse("noVersion", values);
    if (given !== null && given > most) return refuse("tooHigh", values);
    marks.push({ question, marks: given });
  }
  return ok({ playerId: row.playerId, version: row.version, marks });
}

/** Marks were copied in the paper's own order, so they keep their columns under a new version. */
export function changingVersion(
  layout: Layout,
  row: GridRow,
  version: string,
): Result<RowChange, EntryRefusal> {
  const texts = columnsOf(layout, row.version).map(
    ({ question }) => `${row.marks[question] ?? ""}`,
  );
  return entering(layout, { ...row, version }, 0, texts);
}

function cellsOf(line: string): string[] {
  if (line.includes("\t")) return line.split("\t");
  if (line.includes(";")) return line.split(";");
  // A single comma is more likely a half mark than two marks.
  if (/,.*,/.test(line)) return line.split(",");
  return /^[\d\s]*$/.test(line) ? line.trim().split(/\s+/) : [line];
}

/**
 * Reads rows copied from a spreadsheet, into this row and those below. A line may begin with a
 * pupil's name, which then decides its row, and with a version. It takes all of them or none.
 */
export function pasting(
  layout: Layout,
  rows: GridRow[],
  at: { row: number; column: number },
  text: string,
): Result<RowChange[], PasteRefusal> {
  const lines = text.replace(/(\r?\n)+$/, "").split(/\r?\n/);
  const letterIn = (cell = ""): string | undefined =>
    layout.versions.find(({ letter }) => letter === cell.trim().toUpperCase())?.letter;
  const changes: RowChange[] = [];
  for (const [down, line] of lines.entries()) {
    const cells = cellsOf(line);
    const [first = ""] = cells;
    const name = /\p{L}/u.test(first) && !letterIn(first) ? cells.shift()?.trim() : undefined;
    const found = name
      ? rows.find((one) => nameKey(one.name) === nameKey(name))
      : rows[at.row + down];
    if (!found)
      return name ? refuse("unknownName", { name: name.slice(0, 40) }) : refuse("tooManyRows");
    const version = letterIn(cells[0]) && letterIn(cells.shift());
    const from = name || version ? 0 : at.column;
    const room = layout.questions.length - from;
    const count = cells.findLastIndex((cell) => cell.trim() !== "") + 1;
    if (count > room) return refuse("tooManyMarks", { name: found.name, count, room });
    const row = version ? { ...found, version } : found;
    const change = entering(layout, row, from, cells);
    if (!change.ok) return change;
    changes.push(change.value);
  }
  return ok(changes);
}
