export type Control = HTMLInputElement | HTMLTextAreaElement;

export function controlOf(form: Element | null, field: string): Control | null | undefined {
  return form?.querySelector<Control>(`[name="${field}"]`);
}

/** Focuses a field with the caret after its text. */
export function carryOnIn(control: Control | null | undefined): void {
  control?.focus();
  if (control?.type !== "checkbox")
    control?.setSelectionRange(control.value.length, control.value.length);
}
