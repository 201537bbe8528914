import { escaped } from "@/lib/formats/write/moodle-xml";
import { stretchesOf } from "@/lib/quiz/maths";
import { plainMaths } from "@/lib/quiz/plain-maths";
import { equationOf } from "./equations";

export interface Paragraph {
  style: string;
  /** Its runs, as XML. */
  content: string;
  /** The level at which its sheet's list numbers it. */
  level?: number;
}

/** A question's number and an option's letter. */
export const LEVELS = { question: 0, option: 1 };

const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}]/u;

export function attribute(text: string): string {
  return escaped(text).replaceAll('"', "&quot;");
}

export function styleId(name: string): string {
  return name.replaceAll(" ", "");
}

export function plain(text: string, isBold = false): string {
  const look = (isBold ? "<w:b/><w:bCs/>" : "") + (RIGHT_TO_LEFT.test(text) ? "<w:rtl/>" : "");
  const pieces = text.split(/([\t\n])/).map((piece) => {
    if (piece === "\t") return "<w:tab/>";
    return piece === "\n"
      ? "<w:br/>"
      : piece && `<w:t xml:space="preserve">${escaped(piece)}</w:t>`;
  });
  return text && `<w:r>${look && `<w:rPr>${look}</w:rPr>`}${pieces.join("")}</w:r>`;
}

/** An author's text, with its maths as equations. */
export function written(text: string, isBold = false): string {
  return stretchesOf(text)
    .map((stretch) => {
      if (stretch.kind === "words") return plain(stretch.text, isBold);
      return equationOf(stretch) ?? plain(plainMaths(`\\(${stretch.text}\\)`), isBold);
    })
    .join("");
}

export function paragraphXml(
  { style, content, level }: Paragraph,
  list = 0,
  keepsNext = false,
): string {
  const numbering =
    level === undefined
      ? ""
      : `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="${list}"/></w:numPr>`;
  const properties = `<w:pStyle w:val="${styleId(style)}"/>${keepsNext ? "<w:keepNext/>" : ""}${numbering}`;
  return `<w:p><w:pPr>${properties}</w:pPr>${content}</w:p>`;
}
