/** A browser may lie unused over a summer with an edit whose reply it never got. */
export const RECEIPT_LIFE_MS = 120 * 24 * 60 * 60 * 1000;
