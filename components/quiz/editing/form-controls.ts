export type Control = HTMLInputElement | HTMLTextAreaElement;

export function controlOf(form: Element | null, field: string): Control | null | undefined {
  return form?.querySelector<Control>(`[name="${field}"]`);
}

export function formAround(element: Element | null): Element | null {
  return element?.closest("[role=form]") ?? null;
}

/** The fields that Enter moves through, in order. */
export function stepsIn(form: Element | null): Control[] {
  return [...(form?.querySelectorAll<Control>("[data-step=true]") ?? [])];
}

/** Focuses a field with the caret after its text. */
export function carryOnIn(control: Control | null | undefined): void {
  control?.focus();
  if (typeof control?.selectionStart === "number")
    control.setSelectionRange(control.value.length, control.value.length);
}
