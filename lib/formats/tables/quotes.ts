import { Unreadable } from "@/lib/formats/unreadable";
import { LIMITS } from "@/lib/quiz/limits";

export interface MendedText {
  /** Every cell that begins with a quotation mark is now properly quoted. */
  text: string;
  /** How many quotation marks needed mending. */
  strays: number;
}

/** Marks a cell whose quotation mark was never closed. Real text never holds this character. */
export const UNCLOSED = "\0";

/** With more stray quotation marks than this, the text is not a table and mending stops. */
export const MOST_STRAYS = 100_000;

/**
 * A CSV parser lets a stray quotation mark swallow the rows after it. Here each one is confined
 * to its own line first, and stays in the cell as it was typed.
 */
export function mendQuotes(text: string, separator: string): MendedText {
  const opening = new RegExp(`(?<=^|[\\n${separator}]) *"`, "g");
  const cellEnd = new RegExp(` *(?=[\\n${separator}]|$)`, "y");
  const boundary = new RegExp(`[\\n${separator}]|$`, "g");
  const nextCell = new RegExp(`\\n|[${separator}] *"|$`, "g");
  const endsCell = (at: number): boolean => search(cellEnd, text, at) !== undefined;

  const pieces: string[] = [];
  /** The text is read up to `done`, and is in `pieces` up to `copied`. */
  let [done, copied] = [0, 0];
  let strays = 0;
  for (
    let start = search(opening, text, 0);
    start !== undefined;
    start = search(opening, text, done)
  ) {
    const inside = opening.lastIndex;
    if (pieces.length > LIMITS.uploadParts) throw new Unreadable("tooIntricate");
    const closing = closingQuote(text, inside);
    if (closing >= 0 && endsCell(closing + 1)) {
      done = cellEnd.lastIndex;
      if (start === inside - 1 && done === closing + 1) continue;
      pieces.push(text.slice(copied, start) + text.slice(inside - 1, closing + 1));
      copied = done;
      continue;
    }
    strays += 1;
    if (strays > MOST_STRAYS) break;
    pieces.push(text.slice(copied, start));
    const reach = text.slice(inside, search(nextCell, text, inside));
    const outer = outerQuote(reach, (at) => endsCell(inside + at + 1));
    if (outer === undefined) {
      done = search(boundary, text, inside) ?? text.length;
      const isClosed = text.slice(inside, done).includes('"');
      pieces.push(quoted(text.slice(inside - 1, done) + (isClosed ? "" : UNCLOSED)));
    } else {
      pieces.push(quoted(reach.slice(0, outer).replaceAll('\\"', '"')));
      done = search(boundary, text, inside + outer) ?? text.length;
    }
    copied = done;
  }
  return { text: pieces.join("") + text.slice(copied), strays };
}

function search(pattern: RegExp, text: string, from: number): number | undefined {
  pattern.lastIndex = from;
  return pattern.exec(text)?.index;
}

/** The next quotation mark that is not doubled, or -1. */
function closingQuote(text: string, from: number): number {
  let at = text.indexOf('"', from);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}

/** Where a cell such as `"Who wrote "Emma", and when?"` ends, given all after its first mark. */
function outerQuote(reach: string, endsCell: (at: number) => boolean): number | undefined {
  const marks = Array.from(reach.matchAll(/"/g), (mark) => mark.index);
  const [first] = marks;
  // In `"Emma" is by whom?` the first two marks are a pair, and the cell is not quoted at all.
  if (first === undefined || !/[\s\d\\(]/.test(reach[first - 1] ?? " ")) return undefined;
  return marks.find((at, before) => before % 2 === 0 && endsCell(at)) ?? marks.find(endsCell);
}

export function quoted(cell: string): string {
  return `"${cell.replaceAll('"', '""')}"`;
}
