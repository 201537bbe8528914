import type { KeyboardEvent } from "react";
import { shortcutKey } from "@/components/ui/keys";

export type RowCommand =
  | "previous"
  | "next"
  | "first"
  | "last"
  | "select"
  | "try"
  | "rulings"
  | "step"
  | "add"
  | "edit"
  | "up"
  | "down"
  | "move"
  | "delete";

const READING_KEYS: Record<string, RowCommand> = {
  arrowup: "previous",
  arrowdown: "next",
  home: "first",
  end: "last",
  x: "select",
  t: "try",
  s: "step",
};
const WRITING_KEYS: Record<string, RowCommand> = {
  a: "add",
  e: "edit",
  m: "move",
  delete: "delete",
};
const ALT_KEYS: Record<string, RowCommand> = { ArrowUp: "up", ArrowDown: "down" };

/** What a key pressed on a row asks for. Only the arrows go on acting while they are held. */
export function commandFor(event: KeyboardEvent, readOnly: boolean): RowCommand | undefined {
  if (event.repeat && !event.key.startsWith("Arrow")) return undefined;
  if (event.altKey) return readOnly ? undefined : ALT_KEYS[event.key];
  const key = shortcutKey(event) ?? "";
  return READING_KEYS[key] ?? (readOnly ? undefined : WRITING_KEYS[key]);
}

export function anchorOf(questionId: string): string {
  return `question-${questionId}`;
}

export function itemOf(questionId: string): HTMLElement | null {
  return document.getElementById(anchorOf(questionId));
}

/** Focuses a question's row, or its form if that is open. */
export function focusQuestion(questionId: string): void {
  const item = itemOf(questionId);
  item?.querySelector<HTMLElement>("[data-words], textarea")?.focus({ preventScroll: true });
  item?.scrollIntoView({ block: "nearest" });
}
