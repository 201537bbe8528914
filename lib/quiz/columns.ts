/** What a column of an imported table can hold. With `option` columns, `answer` names one. */
export const COLUMN_ROLES = [
  "text",
  "answer",
  "keywords",
  "wrong",
  "option",
  "note",
  "type",
  "marks",
  "markAs",
  "form",
  "ignore",
] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

export const MOST_COLUMNS = 100;
