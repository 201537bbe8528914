import { shareOf } from "@/lib/formats/counting";
import type { Row } from "@/lib/formats/reading";
import { MOST_COLUMNS } from "@/lib/quiz/columns";
import type { ColumnRole } from "@/lib/quiz/columns";
import { isTick, isYesOrNo } from "./options";

/** A table with a row for each option, as databases export it: question, option and tick. */
export interface Stack {
  text: number;
  option: number;
  tick: number;
}

/** Detects such a table. `roles` may give both the option and the tick column as "answer". */
export function findStack(rows: Row[], roles: (ColumnRole | undefined)[]): Stack | undefined {
  const sample = rows.slice(0, 200);
  const text = roles.indexOf("text");
  const claimed = roles.flatMap((role, at) => (role === "answer" || role === "option" ? at : []));
  const isTicks = (at: number): boolean => sample.every((row) => isYesOrNo(row.cells[at] ?? ""));
  const tick = claimed.findLast(isTicks);
  const option = claimed.find((at) => at !== tick);
  if (text < 0 || claimed.length !== 2 || tick === undefined || option === undefined) return;
  const stack = { text, option, tick };
  const isStacked = shareOf(groupsOf(sample, stack), (group) => group.length > 1) > 0.5;
  return isStacked ? stack : undefined;
}

function groupsOf(rows: Row[], { text }: Stack): Row[][] {
  const groups: Row[][] = [];
  for (const row of rows) {
    const last = groups.at(-1) ?? [];
    const continues = !row.cells[text] || row.cells[text] === last[0]?.cells[text];
    if (continues && last.length > 0 && last.length < MOST_COLUMNS) last.push(row);
    else groups.push([row]);
  }
  return groups;
}

/** One row for each question, with its options as a list and the right ones as another. */
export function unstacked(rows: Row[], stack: Stack): Row[] {
  return groupsOf(rows, stack).flatMap((group) => {
    const list = (some: Row[]): string =>
      some.length > 0
        ? JSON.stringify(some.map((row) => (row.cells[stack.option] ?? "").replace(/\s/g, " ")))
        : "";
    return group.slice(0, 1).map((first) => {
      const cells = Array.from({ length: stack.tick + 1 }, () => "");
      first.cells.forEach((cell, index) => (cells[index] = cell));
      cells[stack.option] = list(group);
      cells[stack.tick] = list(group.filter((row) => isTick(row.cells[stack.tick] ?? "")));
      return { ...first, cells };
    });
  });
}
