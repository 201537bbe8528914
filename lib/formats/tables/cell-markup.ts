import { shareOf } from "@/lib/formats/counting";
import { plainText } from "@/lib/formats/markup";
import type { Row } from "@/lib/formats/reading";

const FORMATTING = "p|div|span|b|i|u|em|strong|sub|sup|code|pre|font|ul|ol|li|a|mark|small|h[1-6]";
const IS_FORMATTED = new RegExp(
  `</(${FORMATTING})>|\\S ?<(br ?/?>|img )|&(#\\d+|#x[\\da-f]+|[a-z]{2,8});`,
  "i",
);
const OTHER_TAG = new RegExp(`<(?!(${FORMATTING}|br|img)[\\s/>])[a-z]`, "i");
const WRAPPED = /^<(p|div)[\s>].*<\/\1>$/is;
const STYLED_WHOLE = /^<(b|i|u|em|strong|a|mark|small|li|h[1-6])( [^<>]*)?>[^<>]*<\/\1>$/i;
const LONE_TAG = /^(<\/?\w[^<>]*>|&#?\w+;)$/;
const ABOUT_MARKUP = /\b(x?html\d?|xml|jsx|tags?|tagg\w*|markup|entity|balise|etiqueta)\b/i;

/** Whether the row's tags are what it asks about, since it says so or makes no sense without them. */
function showsTags(cells: string[], textColumn: number): boolean {
  const text = cells[textColumn] ?? "";
  if (ABOUT_MARKUP.test(text) || cells.some((cell) => LONE_TAG.test(cell))) return true;
  if (IS_FORMATTED.test(text)) return false;
  // Nobody formats the whole of an answer under a plain question.
  return cells.some((cell) => STYLED_WHOLE.test(cell));
}

/** Whether much of a table asks about tags. Then its other rows' tags are text too. */
export function isAboutMarkup(rows: Row[], textColumn: number): boolean {
  const asksOfTags = ({ cells }: Row): boolean =>
    cells.some((cell) => /[<&]/.test(cell)) && showsTags(cells, textColumn);
  return shareOf(rows, asksOfTags) >= 0.5;
}

/** A row's cells, without the tags that only format them. */
export function withoutFormatting(
  cells: string[],
  table: { isHtml: boolean[]; isAboutMarkup: boolean },
  textColumn: number,
): string[] {
  const isLiteral = table.isAboutMarkup || showsTags(cells, textColumn);
  return cells.map((cell, index) => {
    if (!/[<&]/.test(cell)) return cell;
    if (table.isHtml[index] || (index === textColumn && WRAPPED.test(cell))) return plainText(cell);
    if (isLiteral || !IS_FORMATTED.test(cell) || OTHER_TAG.test(cell)) return cell;
    return plainText(cell) || cell;
  });
}
