import type { RawPicture } from "@/lib/formats/reading";

/** Ways of making text stand out, as bits, the surest sign of a right answer first. */
export const MARKS = { highlight: 1, shading: 2, colour: 4, underline: 8, bold: 16, italic: 32 };
/** The marks on an option's letter are kept this many bits above those on its words. */
export const LABEL_SHIFT = 8;

/** A line of a text file, or a paragraph of a document. */
export interface Line {
  number: number;
  text: string;
  /** One character for each of `text`, whose code is its MARKS. Empty for plain text. */
  marks: string;
  afterGap?: boolean;
  isHeading?: boolean;
  picture?: RawPicture;
  /** The line held a picture that cannot be read. */
  lostPicture?: boolean;
}

export function sliceOf(line: Line, from: number, to?: number): Line {
  const piece = line.text.slice(from, to);
  const start = from + piece.length - piece.trimStart().length;
  const text = piece.trim();
  return { ...line, text, marks: line.marks.slice(start, start + text.length) };
}

/** The marks that cover at least half of the line. */
export function marksOn({ text, marks }: Line): number {
  if (!marks) return 0;
  const covers = (mark: number): boolean => {
    let lead = 0;
    for (let at = 0; at < text.length; at += 1) {
      if (text.charAt(at) > " ") lead += marks.charCodeAt(at) & mark ? 1 : -1;
    }
    return lead >= 0;
  };
  return Object.values(MARKS).reduce((all, mark) => (covers(mark) ? all | mark : all), 0);
}

const BOLD = /(?<![\w*])\*\*([^\s*][^*]{0,2000})\*\*(?![\d*])/;
const RULE = /^(?:[-=*~—]{3,200}|\|[-:| ]{3,400})$/;

/** The lines that are not blank. Markdown's bold, headings and rules are understood. */
export function linesOf(rawLines: string[]): Line[] {
  const lines: Line[] = [];
  let afterGap = true;
  rawLines.forEach((raw, index) => {
    const trimmed = raw.trim();
    if (!trimmed || RULE.test(trimmed)) {
      afterGap = true;
      return;
    }
    const hashes = afterGap ? (/^#{1,6} /.exec(trimmed)?.[0] ?? "") : "";
    const pieces = trimmed.slice(hashes.length).split(BOLD);
    const markOf = (piece: string, at: number): string =>
      String.fromCharCode(at % 2 ? MARKS.bold : 0).repeat(piece.length);
    const marks = pieces.length > 1 ? pieces.map(markOf).join("") : "";
    lines.push({ number: index + 1, text: pieces.join(""), marks, afterGap, isHeading: !!hashes });
    afterGap = false;
  });
  return lines;
}
