import { useEffect } from "react";
import type { RefObject } from "react";

/** While it is typed in, a form that grows by a warning or a line keeps its buttons on screen. */
export function useKeptInView(form: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const element = form.current;
    if (!element) return;
    let height = element.offsetHeight;
    const observer = new ResizeObserver(() => {
      const hasGrown = element.offsetHeight > height;
      height = element.offsetHeight;
      if (!hasGrown || !element.contains(document.activeElement)) return;
      element.scrollIntoView({ block: "nearest" });
      // Where the form is taller than the screen, the field matters more.
      document.activeElement?.scrollIntoView({ block: "nearest" });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [form]);
}
