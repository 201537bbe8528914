import { plainText } from "@/lib/formats/markup";

const FORMATTING = "p|div|span|b|i|u|em|strong|sub|sup|code|pre|font|ul|ol|li|a|mark|small|h[1-6]";
const IS_FORMATTED = new RegExp(
  `</(${FORMATTING})>|\\S ?<(br ?/?>|img )|&(#\\d+|#x[\\da-f]+|[a-z]{2,8});`,
  "i",
);
const OTHER_TAG = new RegExp(`<(?!(${FORMATTING}|br|img)[\\s/>])[a-z]`, "i");
const WRAPPED = /^<(p|div)[\s>].*<\/\1>$/is;
const LONE_TAG = /^(<\/?\w[^<>]*>|&#?\w+;)$/;
const ABOUT_MARKUP = /\b(x?html\d?|xml|jsx|tags?|tagg\w*|markup|entity|balise|etiqueta)\b/i;

/**
 * A row's cells without their formatting tags. The tags are kept in a question about HTML, or where
 * a cell is a lone tag, because there they are the subject.
 */
export function withoutFormatting(
  cells: string[],
  isHtml: boolean[],
  textColumn: number,
): string[] {
  const text = cells[textColumn] ?? "";
  const isLiteral = ABOUT_MARKUP.test(text) || cells.some((cell) => LONE_TAG.test(cell));
  return cells.map((cell, index) => {
    if (!/[<&]/.test(cell)) return cell;
    if (isHtml[index] || (index === textColumn && WRAPPED.test(cell))) return plainText(cell);
    if (isLiteral || !IS_FORMATTED.test(cell) || OTHER_TAG.test(cell)) return cell;
    return plainText(cell) || cell;
  });
}
