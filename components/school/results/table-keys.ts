import type { FocusEvent, KeyboardEvent } from "react";

const CONTROLS = "button, a";
const STEPS: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Arrow keys, Home and End move between a table's controls, passing over cells without one. */
export function stepInTable(event: KeyboardEvent<HTMLTableElement>): void {
  const from =
    event.target instanceof Element ? event.target.closest<HTMLTableCellElement>("td, th") : null;
  const row = from?.closest("tr");
  if (!from || !row || event.altKey || event.metaKey) return;
  if (event.key === "Home" || event.key === "End") {
    event.preventDefault();
    [...row.querySelectorAll<HTMLElement>(CONTROLS)].at(event.key === "Home" ? 0 : -1)?.focus();
  }
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  const { rows } = event.currentTarget;
  for (let far = 1; ; far += 1) {
    const line = rows[row.rowIndex + step[0] * far];
    const cell = line?.cells[from.cellIndex + step[1] * far];
    // Below a heading whose column has no controls, the row's first will do.
    const control =
      cell?.querySelector<HTMLElement>(CONTROLS) ??
      (line === row ? undefined : line?.querySelector<HTMLElement>(CONTROLS));
    if (!cell || control) return control?.focus();
  }
}

/** Thousands of cells are one stop for Tab: the one that last had the focus. */
export function keepTabStop({ currentTarget, target }: FocusEvent<HTMLTableElement>): void {
  currentTarget.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
  target.tabIndex = 0;
}
