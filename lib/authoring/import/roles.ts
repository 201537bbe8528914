/** How a table's answer column names the right option. */
export const KEY_STYLES = ["text", "letter", "fromOne", "fromZero"] as const;
export type KeyStyle = (typeof KEY_STYLES)[number];

/** What a line of a worksheet, or a part of one, can become. */
export const LINE_ROLES = ["question", "answer", "wrong", "note", "heading", "unused"] as const;
export type LineRole = (typeof LINE_ROLES)[number];

/** What an author can say that a line is. A key's lines become a heading and answers. */
export const TOLD_ROLES = [...LINE_ROLES, "key"] as const;
export type ToldRole = (typeof TOLD_ROLES)[number];
