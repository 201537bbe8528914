import { useSyncExternalStore } from "react";

const neverChanges = (): (() => void) => () => {};

/** False on the server and during hydration, and true from then on. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
