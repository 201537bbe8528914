import { useEffect, useSyncExternalStore } from "react";
import type { MouseEvent } from "react";
import { LIBRARY_PATH } from "@/lib/account/next-path";

// Where in the library this tab last was: its search, its page and the row that was pressed.

const KEY = "quizmaster:library-place";

function remember(rowId?: string): void {
  try {
    sessionStorage.setItem(KEY, location.search + (rowId ? `#${rowId}` : ""));
  } catch {
    // Where storage is forbidden, the way back leads to the first page.
  }
}

function recall(): string {
  try {
    return sessionStorage.getItem(KEY) ?? "";
  } catch {
    return "";
  }
}

const neverChanges = (): (() => void) => () => undefined;

export function useLibraryPlace(): string {
  return LIBRARY_PATH + useSyncExternalStore(neverChanges, recall, () => "");
}

export function rowAnchor(id: string): string {
  return `row-${id}`;
}

/** Remembers the place whenever `served` changes. Returns the library's click handler. */
export function useKeptPlace(served: object): (event: MouseEvent) => void {
  useEffect(() => remember(), [served]);
  useEffect(() => {
    const row = document.getElementById(location.hash.slice(1));
    if (row instanceof HTMLLIElement) row.querySelector("a")?.focus();
  }, []);
  return ({ target }) => remember((target as Element).closest("li[id]")?.id);
}
