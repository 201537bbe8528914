import { HANGING, isLabelled, isMarks } from "./margins";
import type { Cell, Row } from "./rows";

/** The lines of one cell of a table. */
interface Stack {
  cell: Cell;
  rows: Row[];
}

const orderOf = ({ pieces }: Cell): number => pieces.at(-1)?.order ?? 0;
const topOf = ({ rows }: Stack): number => rows[0]?.baseline ?? 0;
const bottomOf = ({ rows }: Stack): number => rows.at(-1)?.baseline ?? 0;

function goesOn(stack: Stack, cell: Cell, { baseline, size }: Row): boolean {
  const drop = (baseline - bottomOf(stack)) / size;
  const isUnder = drop > 0.8 && drop < 1.7 && Math.abs(cell.left - stack.cell.left) < 2.5 * size;
  const end = stack.cell.text.slice(-200);
  return isUnder && / .* .*[^?:.!]$/.test(end) && !isLabelled(cell.text);
}

/** A table is drawn a cell at a time, so what is drawn next and stands just below is the same cell. */
function stacksIn(rows: Row[]): Stack[] {
  const drawn = rows.flatMap((row) => row.cells.map((cell) => ({ cell, row })));
  const stacks: Stack[] = [];
  for (const { cell, row } of drawn.sort((one, other) => orderOf(one.cell) - orderOf(other.cell))) {
    const stack = stacks.at(-1);
    if (!stack || !goesOn(stack, cell, row)) {
      stacks.push({ cell: { ...cell }, rows: [row] });
      continue;
    }
    stack.rows.push(row);
    stack.cell.text += ` ${cell.text}`;
    stack.cell.marks += `\0${cell.marks}`;
  }
  return stacks;
}

/** Makes one row of cells that stand side by side and run over several lines. */
export function withWholeCells(rows: Row[]): Row[] {
  const groups: Stack[][] = [];
  for (const stack of stacksIn(rows)) {
    const last = groups.at(-1)?.at(-1);
    const slack = 0.7 * (stack.rows[0]?.size ?? 0);
    const isLevel =
      last && topOf(stack) < bottomOf(last) + slack && topOf(last) < bottomOf(stack) + slack;
    if (isLevel && stack.cell.left > last.cell.right) groups.at(-1)?.push(stack);
    else groups.push([stack]);
  }
  const replaced = new Map<Row, Row[]>();
  for (const group of groups) {
    const own = new Set(group.flatMap((stack) => stack.rows));
    const [first] = [...own].sort((one, other) => one.baseline - other.baseline);
    const worded = group.filter(({ cell }) => !isMarks(cell.text) && !HANGING.test(cell.text));
    const isWrapped = worded.length > 1 && group.some((stack) => stack.rows.length > 1);
    // Nothing else may stand on those rows, or it would be lost.
    const isAll =
      [...own].flatMap((row) => row.cells).length === group.flatMap((stack) => stack.rows).length;
    if (!first || !isWrapped || !isAll) continue;
    for (const row of own) replaced.set(row, []);
    const pieces = [...own].flatMap((row) => row.pieces);
    replaced.set(first, [{ ...first, pieces, cells: group.map(({ cell }) => cell) }]);
  }
  return rows.flatMap((row) => replaced.get(row) ?? row);
}
