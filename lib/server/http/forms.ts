/** A form's text field. One that is missing, or is a file, counts as empty. */
export function typed(form: FormData, field: string): string {
  const value = form.get(field);
  return typeof value === "string" ? value : "";
}
