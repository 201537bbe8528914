import { useRef, useState } from "react";
import type { ComponentProps, KeyboardEvent, SyntheticEvent } from "react";
import { isEnter } from "@/components/ui/keys";
import type { Refusal } from "@/lib/common/result";
import { changingVersion, entering, pasting } from "@/lib/school/paper-marks/entry";
import { columnsOf, needsVersion } from "@/lib/school/paper-marks/grid";
import type { GridRow } from "@/lib/school/paper-marks/grid";
import { nextCell, nextPupil, previousCell } from "@/lib/school/paper-marks/steps";
import type { Cell } from "@/lib/school/paper-marks/steps";
import type { Grid } from "./useGrid";

/** A cell by its pupil, since rows can come and go while it has the focus. */
export interface Spot {
  playerId: string;
  column: number;
}

export interface Entry {
  /** The cell that has the focus, or had it last. */
  active: Spot | undefined;
  /** Why the latest key in that cell was refused. */
  refusal: Refusal | undefined;
  /** One set for the whole table, so that a row is drawn again only when it changes. */
  handlers: ComponentProps<"table">;
}

interface Hooks {
  onPasteRefused: (refusal: Refusal | undefined) => void;
  /** Typing has run past the last pupil. */
  onEnd: () => void;
}

export function focusCell({ playerId, column }: Spot): boolean {
  const cell = document.querySelector<HTMLElement>(
    `[data-player="${playerId}"] [data-column="${column}"]`,
  );
  cell?.focus({ preventScroll: true });
  cell?.scrollIntoView({ block: "nearest", inline: "nearest" });
  return cell !== null;
}

const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** What keys and pasting do in the grid. */
export function useEntry(grid: Grid, { onPasteRefused, onEnd }: Hooks): Entry {
  const { rows, questions } = grid;
  const [active, setActive] = useState<Spot>();
  const [refusal, setRefusal] = useState<Refusal>();
  /** The first of two digits, and what the cell held before it. */
  const begun = useRef<{ digit: string; before: string }>(undefined);

  function cellOf({ target }: SyntheticEvent): (Cell & { pupil: GridRow }) | undefined {
    const control = target as HTMLElement;
    const playerId = control.closest("tr")?.dataset.player;
    const row = rows.findIndex((one) => one.playerId === playerId);
    const [pupil, column] = [rows[row], Number(control.dataset.column)];
    return pupil && !Number.isNaN(column) ? { row, column, pupil } : undefined;
  }

  function goTo(cell: Cell | undefined): void {
    const playerId = cell && rows[cell.row]?.playerId;
    if (playerId) focusCell({ playerId, column: cell.column });
  }

  function goOn(cell: Cell | undefined): void {
    begun.current = undefined;
    if (cell) goTo(cell);
    else onEnd();
  }

  const questionAt = (pupil: GridRow, column: number): number =>
    columnsOf(grid, pupil.version)[column]?.question ?? -1;

  function put(pupil: GridRow, column: number, text: string): boolean {
    const change = entering(grid, pupil, column, [text]);
    setRefusal(change.ok ? undefined : change.refusal);
    if (change.ok && change.value.marks.length > 0) grid.change(change.value);
    return change.ok;
  }

  function type(cell: Cell & { pupil: GridRow }, typed: string): void {
    const [{ pupil, column }, first] = [cell, begun.current];
    const [question, text] = [questionAt(pupil, column), (first?.digit ?? "") + typed];
    const before = `${pupil.marks[question] ?? ""}`;
    begun.current = undefined;
    const change = entering(grid, pupil, column, [text]);
    if (!change.ok) {
      // The first digit was saved as a mark, and is not what was meant.
      if (first) put(pupil, column, first.before);
      return setRefusal(change.refusal);
    }
    put(pupil, column, text);
    if (text.length < String(questions[question]?.outOf).length)
      begun.current = { digit: text, before };
    else goOn(nextCell(grid, rows, cell));
  }

  /** In an empty cell it goes back and takes that mark, but only goes to another pupil's. */
  function rubOut(cell: Cell & { pupil: GridRow }, isHeld: boolean): void {
    const { pupil, column, row } = cell;
    begun.current = undefined;
    if ((pupil.marks[questionAt(pupil, column)] ?? null) !== null)
      return void put(pupil, column, "");
    const previous = previousCell(grid, rows, cell);
    if (previous?.row !== row && isHeld) return;
    goTo(previous);
    if (previous?.row === row) put(pupil, previous.column, "");
  }

  function actionFor(event: KeyboardEvent): (() => void) | undefined {
    const cell = cellOf(event);
    if (!cell || event.altKey || event.ctrlKey || event.metaKey) return undefined;
    const [{ row, column, pupil }, arrow] = [cell, ARROWS[event.key]];
    if (arrow) return () => goTo({ row: row + arrow[0], column: column + arrow[1] });
    if (event.key === "Backspace") return () => rubOut(cell, event.repeat);
    // A digit is meant for the first mark, and must not be lost without a word.
    if (column < 0 && /^\d$/.test(event.key)) {
      if (needsVersion(grid, pupil)) return () => setRefusal({ code: "noVersion" });
      return () => {
        goTo({ row, column: 0 });
        type({ ...cell, column: 0 }, event.key);
      };
    }
    if (column < 0) return undefined;
    if (event.key === "Home") return () => goTo({ row, column: 0 });
    if (event.key === "End") return () => goTo({ row, column: questions.length - 1 });
    if (event.key === "Delete") return () => put(pupil, column, "");
    if (event.key === " " || (isEnter(event) && begun.current))
      return () => goOn(nextCell(grid, rows, cell));
    if (isEnter(event)) return () => goOn(nextPupil(grid, rows, row));
    // A key that is held down must not mark the whole class.
    return event.repeat && event.key.length === 1 ? () => undefined : undefined;
  }

  const handlers: Entry["handlers"] = {
    onFocus(event) {
      const cell = cellOf(event);
      begun.current = undefined;
      setRefusal(undefined);
      if (cell) setActive({ playerId: cell.pupil.playerId, column: cell.column });
    },
    onKeyDown(event) {
      const action = actionFor(event);
      if (action) event.preventDefault();
      action?.();
    },
    // A phone's keyboard does not say which key was pressed, only what it wrote.
    onChange(event) {
      const [cell, { value }] = [cellOf(event), event.target as unknown as HTMLInputElement];
      if (!cell) return;
      if (cell.column < 0) {
        const change = changingVersion(grid, cell.pupil, value);
        if (!change.ok) return setRefusal({ ...change.refusal, code: "versionMisfit" });
        grid.change(change.value);
        return goTo({ row: cell.row, column: 0 });
      }
      const { data, inputType = "" } = event.nativeEvent as InputEvent;
      if (inputType.startsWith("delete")) rubOut(cell, false);
      else if ((data ?? value).trim() === "") goOn(nextCell(grid, rows, cell));
      else type(cell, data ?? value);
    },
    onPaste(event) {
      const [cell, text] = [cellOf(event), event.clipboardData.getData("text/plain")];
      event.preventDefault();
      if (!cell || text === "") return;
      const changes = pasting(grid, rows, { ...cell, column: Math.max(0, cell.column) }, text);
      onPasteRefused(changes.ok ? undefined : changes.refusal);
      if (!changes.ok) return;
      changes.value.forEach(grid.change);
      const last = changes.value.at(-1);
      const row = rows.findIndex(({ playerId }) => playerId === last?.playerId);
      const columns = columnsOf(grid, last?.version);
      const column = columns.findIndex(({ question }) => question === last?.marks.at(-1)?.question);
      goOn(nextCell(grid, rows, { row, column }));
    },
  };
  return { active, refusal, handlers };
}
