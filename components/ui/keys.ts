import type { KeyboardEvent } from "react";

/** Safari reports the Enter that ends IME composition only by this legacy code. */
const IME_KEY_CODE = 229;

/** An Enter that the user means as Enter, not one that only ends IME composition. */
export function isEnter(event: KeyboardEvent): boolean {
  return event.key === "Enter" && !event.nativeEvent.isComposing && event.keyCode !== IME_KEY_CODE;
}

/** The lower-case key of a press that could be a single-key shortcut. */
export function shortcutKey(event: KeyboardEvent | globalThis.KeyboardEvent): string | undefined {
  return event.ctrlKey || event.metaKey || event.altKey ? undefined : event.key.toLowerCase();
}
