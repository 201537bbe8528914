/** How a table's answer column names the right option. */
export const KEY_STYLES = ["text", "letter", "fromOne", "fromZero"] as const;
export type KeyStyle = (typeof KEY_STYLES)[number];

/** What an author can say that a line of a worksheet is. */
export const LINE_ROLES = ["question", "answer", "wrong", "note", "heading", "unused"] as const;
export type LineRole = (typeof LINE_ROLES)[number];
