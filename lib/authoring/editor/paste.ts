import { itemsIn, pairsIn } from "@/lib/quiz/pasted-list";
import { BLANK_PART } from "./draft";
import type { DraftPart } from "./draft";

type Column = "prompt" | "answer";
type Pasted = Partial<Pick<DraftPart, Column>>;

/** The rows that a pasted text makes, or none if it is no list and belongs in the one field. */
export function rowsIn(text: string, column: Column, hasPrompts: boolean): Pasted[] {
  const pairs = hasPrompts && column === "prompt" ? pairsIn(text) : undefined;
  const items = itemsIn(text);
  return pairs ?? (items.length > 1 ? items.map((item) => ({ [column]: item })) : []);
}

/**
 * Puts pasted rows into a list from row `from` on. They fill empty fields, and push written ones
 * down. Where each row stands for a gap nothing can move, so they are written over it.
 */
export function withPasted(
  parts: DraftPart[],
  from: number,
  pasted: Pasted[],
  areRowsFixed: boolean,
): DraftPart[] {
  const rows = [...parts];
  for (const [offset, cells] of pasted.entries()) {
    const there = rows[from + offset];
    const columns = Object.keys(cells) as Column[];
    const isFree = there && (areRowsFixed || columns.every((column) => !there[column]?.trim()));
    rows.splice(from + offset, isFree ? 1 : 0, { ...(isFree ? there : BLANK_PART), ...cells });
  }
  return rows;
}
