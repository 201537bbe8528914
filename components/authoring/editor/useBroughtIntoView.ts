import { useEffect, useRef } from "react";
import type { RefObject } from "react";

/** Scrolls to an element as it opens, and as what loads makes it grow, until the user does anything. */
export function useBroughtIntoView(): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = ref.current;
    if (!element) return;
    const growth = new ResizeObserver(() => element.scrollIntoView({ block: "nearest" }));
    const listening = new AbortController();
    const stop = (): void => {
      growth.disconnect();
      listening.abort();
    };
    growth.observe(element);
    for (const type of ["pointerdown", "keydown", "wheel"])
      addEventListener(type, stop, { capture: true, passive: true, signal: listening.signal });
    return stop;
  }, []);
  return ref;
}
