import type { MouseEvent } from "react";

/** Use as a button's `onMouseDown`, so that a click moves neither focus nor phone keyboard. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}
