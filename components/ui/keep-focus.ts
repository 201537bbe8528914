import type { MouseEvent } from "react";

/** A button's `onMouseDown`, so that a click leaves the focus, and a phone's keyboard, where it was. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}
