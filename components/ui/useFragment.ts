import { useSyncExternalStore } from "react";

function onHashChange(listener: () => void): () => void {
  window.addEventListener("hashchange", listener);
  return () => window.removeEventListener("hashchange", listener);
}

/** What follows the `#` in the address. Empty on the server. */
export function useFragment(): string {
  return useSyncExternalStore(
    onHashChange,
    () => location.hash.slice(1),
    () => "",
  );
}
