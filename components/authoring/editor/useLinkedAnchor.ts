import { useEffect } from "react";
import { useFragment } from "@/components/ui/useFragment";

/** The row that the address points at, brought into view. `:target` misses moves within the app. */
export function useLinkedAnchor(): string {
  const anchor = useFragment();
  useEffect(() => {
    const item = document.getElementById(anchor);
    item?.querySelector<HTMLElement>("[data-words]")?.focus({ preventScroll: true });
    item?.scrollIntoView({ block: "center" });
  }, [anchor]);
  return anchor;
}
