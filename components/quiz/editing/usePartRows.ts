import { useState } from "react";
import type { ClipboardEvent, KeyboardEvent, RefObject } from "react";
import { flushSync } from "react-dom";
import { isEnter } from "@/components/ui/keys";
import { BLANK_PART, isBlankPart, slotCount } from "@/lib/authoring/editor/draft";
import type { DraftPart } from "@/lib/authoring/editor/draft";
import { cellName } from "@/lib/authoring/editor/fields";
import type { ListName } from "@/lib/authoring/editor/fields";
import { rowsIn, withPasted } from "@/lib/authoring/editor/paste";
import { LIMITS } from "@/lib/quiz/limits";
import { rulesOf } from "@/lib/quiz/types/types";
import type { EditingProps } from "./editing-props";
import { carryOnIn, controlOf } from "./form-controls";

/** A longer list is no slip of a few lines, and would be slow to show and to prune. */
const MOST_PASTED = 100;
const NUDGES: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

export type Column = "prompt" | "answer";

export interface PartRows {
  rows: DraftPart[];
  /** How many of them the text calls for. These are neither added nor removed here. */
  fixed: number;
  limit: number;
  canGrow: boolean;
  hasPrompts: boolean;
  /** The row whose scheme is open. */
  opened: number | undefined;
  /** The length of a list that was too long to paste. */
  refused: number | undefined;
  open: (row: number | undefined) => void;
  put: (row: number, part: DraftPart) => void;
  add: () => void;
  remove: (row: number) => void;
  move: (row: number, by: number) => void;
  onKeyDown: (event: KeyboardEvent, row: number, column: Column) => void;
  onPaste: (event: ClipboardEvent<HTMLInputElement>, row: number, column: Column) => void;
}

/** The rows of a draft's parts or wrong answers, and what keys and pastes do to them. */
export function usePartRows(
  { draft, onChange }: EditingProps,
  list: ListName,
  element: RefObject<HTMLElement | null>,
): PartRows {
  const [opened, open] = useState<number>();
  const [refused, setRefused] = useState<number>();
  const isParts = list === "parts";
  const key = isParts ? "parts" : "wrongList";
  const [written = [], fixed] = [draft[key], isParts ? slotCount(draft) : 0];
  const length = Math.max(1, fixed, written.length);
  const rows = Array.from({ length }, (_, at) => written[at] ?? BLANK_PART);
  const limit = isParts ? LIMITS.parts : LIMITS.wrongAnswers;
  const canGrow = fixed === 0 && length < limit;
  const hasPrompts = isParts && rulesOf(draft).drafting.holds.includes("prompts");
  const firstColumn = hasPrompts ? "prompt" : "answer";

  function rearrange(next: DraftPart[], row: number, column: Column): void {
    flushSync(() => {
      open(undefined);
      setRefused(undefined);
      onChange({ ...draft, [key]: next });
    });
    carryOnIn(controlOf(element.current, cellName(list, Math.max(0, row), column)));
  }

  function add(): void {
    const isWaiting = isBlankPart(rows.at(-1) ?? BLANK_PART);
    const next = isWaiting ? rows : [...rows, BLANK_PART];
    rearrange(next, next.length - 1, firstColumn);
  }

  const remove = (row: number): void => rearrange(rows.toSpliced(row, 1), row - 1, "answer");

  function move(row: number, by: number, column: Column = firstColumn): void {
    const [part, other] = [rows[row], rows[row + by]];
    if (part && other) rearrange(rows.with(row, other).with(row + by, part), row + by, column);
  }

  function actionFor(event: KeyboardEvent, row: number, column: Column): (() => void) | false {
    const part = rows[row] ?? BLANK_PART;
    const by = event.altKey && NUDGES[event.key];
    if (by) return () => move(row, by, column);
    // A held Backspace must stop at the start of the field that it began in.
    if (event.repeat) return false;
    if (event.key === "Backspace")
      return (
        length > 1 && row >= fixed && !part[column] && isBlankPart(part) && (() => remove(row))
      );
    const isWhole = part.answer.trim() !== "" && (!hasPrompts || Boolean(part.prompt?.trim()));
    return isEnter(event) && column === "answer" && row === length - 1 && canGrow && isWhole && add;
  }

  return {
    rows,
    fixed,
    limit,
    canGrow,
    hasPrompts,
    opened,
    refused,
    open,
    add,
    remove,
    move,
    put(row, part) {
      setRefused(undefined);
      onChange({ ...draft, [key]: rows.with(row, part) });
    },
    onKeyDown(event, row, column) {
      const action = actionFor(event, row, column);
      if (!action) return;
      event.preventDefault();
      action();
    },
    onPaste(event, row, column) {
      const pasted = rowsIn(event.clipboardData.getData("text/plain"), column, hasPrompts);
      if (pasted.length === 0) return;
      event.preventDefault();
      event.stopPropagation();
      if (pasted.length > MOST_PASTED) return setRefused(pasted.length);
      const { value, selectionStart, selectionEnd } = event.currentTarget;
      const replaces =
        value.trim() === "" || (selectionStart === 0 && selectionEnd === value.length);
      const emptied = rows.map((part, at) => (at === row ? { ...part, [column]: "" } : part));
      const from = replaces || fixed > 0 ? row : row + 1;
      const next = withPasted(replaces ? emptied : rows, from, pasted, fixed > 0);
      const lacksAnswers = pasted.every(({ answer }) => answer === undefined);
      rearrange(next, lacksAnswers ? from : from + pasted.length - 1, "answer");
    },
  };
}
