/** A part of a list that may be too long to send whole. */
export interface Paged<Entry> {
  rows: Entry[];
  /** From 0. */
  page: number;
  size: number;
  total: number;
}

/** The wanted page, or the last if the list has become shorter. */
export function pageOf<Entry>(rows: Entry[], size: number, wanted = 0): Paged<Entry> {
  const page = Math.max(0, Math.min(wanted, Math.ceil(rows.length / size) - 1));
  return { rows: rows.slice(page * size, (page + 1) * size), page, size, total: rows.length };
}
