import { useEffect, useSyncExternalStore } from "react";

function onHashChange(listener: () => void): () => void {
  window.addEventListener("hashchange", listener);
  return () => window.removeEventListener("hashchange", listener);
}

/** The row that the address points at, brought into view. `:target` misses moves within the app. */
export function useLinkedAnchor(): string {
  const anchor = useSyncExternalStore(
    onHashChange,
    () => location.hash.slice(1),
    () => "",
  );
  useEffect(() => {
    const item = document.getElementById(anchor);
    item?.querySelector<HTMLElement>("[data-words]")?.focus({ preventScroll: true });
    item?.scrollIntoView({ block: "center" });
  }, [anchor]);
  return anchor;
}
