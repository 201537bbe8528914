import { useEffect } from "react";
import type { RefObject } from "react";

/**
 * On a phone, a form's error is often far from the button that was pressed. Whenever `failedTry`
 * changes to something truthy, this scrolls to the form's first error and focuses its field.
 */
export function useErrorInView(form: RefObject<HTMLElement | null>, failedTry: unknown): void {
  useEffect(() => {
    if (!failedTry) return;
    const field = form.current?.querySelector<HTMLElement>("[aria-invalid=true]");
    field?.focus({ preventScroll: true });
    form.current?.querySelector("[role=alert]")?.scrollIntoView({ block: "center" });
  }, [form, failedTry]);
}
