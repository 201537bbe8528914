import { foldText } from "@/lib/quiz/text";
import type { KeyStyle } from "@/lib/formats/reading";
import { bestOf, shareOf } from "@/lib/formats/tally";

/** A row's options, blank ones included since they hold a place, and the cell that names one. */
export interface Keyed {
  key: string;
  options: string[];
}

const STYLES: KeyStyle[] = ["text", "letter", "fromOne", "fromZero"];
const LABEL =
  /^(?:(?:option|answer|choice|alternativ|svar)[ _]?)?\(?([a-k]|\d\d?)(?:[.,]0)?[.)]?$/i;

/** Which option the key names when read in this style, if any. */
export function optionNamed({ key, options }: Keyed, style: KeyStyle): number | undefined {
  const index = style === "text" ? indexOfText(key, options) : indexOfLabel(key, style);
  return options[index] ? index : undefined;
}

function indexOfText(key: string, options: string[]): number {
  if (options.includes(key)) return options.indexOf(key);
  return options.map(foldText).indexOf(foldText(key));
}

function indexOfLabel(key: string, style: KeyStyle): number {
  const label = LABEL.exec(key)?.[1]?.toLowerCase();
  if (label === undefined) return -1;
  if (style === "letter") return "abcdefghijk".indexOf(label);
  return Number(label) - (style === "fromOne" ? 1 : 0);
}

export function namesSeveral({ key, options }: Keyed, style: KeyStyle): boolean {
  const keys = key.split(/[,;|& ]+/, options.length + 1);
  return (
    keys.length > 1 &&
    keys.every((each) => optionNamed({ key: each, options }, style) !== undefined)
  );
}

export function shareNamed(rows: Keyed[], style: KeyStyle): number {
  return shareOf(rows, (row) => optionNamed(row, style) !== undefined);
}

/** Decided for the whole column: in one row alone, "2" may be the second option or the answer 2. */
export function keyStyleOf(rows: Keyed[]): KeyStyle {
  return bestOf(STYLES, (style) => shareNamed(rows, style)) ?? "text";
}
