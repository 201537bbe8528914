import { useSyncExternalStore } from "react";

const neverChanges = (): (() => void) => () => {};

/** False on the server and while its markup is being taken over; true from then on. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
