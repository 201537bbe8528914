import type { Item, Row, SourceSpan, TableSource } from "@/lib/formats/reading";
import type { ColumnRole } from "@/lib/quiz/columns";
import { excerptOf, shortened } from "./layout";
import type { RowKind } from "./row-kinds";

/** The first rows are shown, and after them those that are not plain questions. */
const SHOWN = { firstRows: 20, rows: 60, passed: 20 };

/** A row and what became of it. A `title` stands above the header. */
export interface RowFate {
  row: Row;
  kind: RowKind | "title";
  item?: Item;
}

const TINTS: Record<ColumnRole, SourceSpan["role"]> = {
  text: "question",
  answer: "answer",
  keywords: "answer",
  wrong: "wrong",
  option: "wrong",
  note: "note",
  type: "label",
  marks: "label",
  markAs: "label",
  form: "label",
  ignore: "unused",
};

/** The table as the preview shows it. `choicesColumn` is read although it has no role. */
export function sourceOf(
  fates: RowFate[],
  roles: ColumnRole[],
  choicesColumn: number,
): TableSource {
  const passed = fates.filter(({ kind }) => kind === "heading" || kind === "total");
  const isOdd = ({ kind, item }: RowFate): boolean =>
    item ? "fault" in item || item.doubt !== undefined : kind !== "blank";
  const shown = fates
    .filter((fate, place) => place < SHOWN.firstRows || isOdd(fate))
    .slice(0, SHOWN.rows);
  const holdsUnused = (column: number): boolean =>
    column !== choicesColumn && fates.some(({ row, item }) => item && row.cells[column]);
  return {
    rows: shown.map((fate) => ({
      number: fate.row.number,
      cells: tinted(fate, roles, choicesColumn),
    })),
    rowCount: fates.length,
    unusedColumns: roles.flatMap((role, at) => (role === "ignore" && holdsUnused(at) ? at : [])),
    passedOver: {
      count: passed.length,
      lines: passed.slice(0, SHOWN.passed).map(({ row }) => shortened(excerptOf(row))),
    },
  };
}

function tinted(
  { row, kind, item }: RowFate,
  roles: ColumnRole[],
  choicesColumn: number,
): SourceSpan[] {
  const options = row.cells.filter((cell, at) => cell && roles[at] === "option");
  const answer = item && "question" in item ? item.question.answer : "";
  // An option's cell may also hold its letter or a star.
  const [right] = options
    .filter((cell) => answer && cell.includes(answer))
    .toSorted((a, b) => a.length - b.length);
  const isKeyedApart = row.cells.some((cell, at) => cell === answer && roles[at] === "answer");

  function roleOf(cell: string, column: number): SourceSpan["role"] {
    if (!item) return kind === "header" ? "label" : kind === "heading" ? kind : "unused";
    const role = roles[column] ?? "ignore";
    if (role !== "option") return column === choicesColumn ? "label" : TINTS[role];
    if (options.length < 2 || !answer || !(right || isKeyedApart)) return "label";
    return cell === (isKeyedApart ? answer : right) ? "answer" : "wrong";
  }
  return row.cells
    .slice(0, roles.length)
    .map((cell, column) => ({ text: shortened(cell), role: roleOf(cell, column) }));
}
