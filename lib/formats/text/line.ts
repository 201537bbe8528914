import type { LineRole } from "@/lib/authoring/import/roles";
import type { RawPicture } from "@/lib/formats/reading";
import { unmarkerFor } from "./markdown";
import type { Unmarked } from "./markdown";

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
  /** Where a slice begins in its whole line. */
  from?: number;
  afterGap?: boolean;
  isHeading?: boolean;
  /** A block of program code, in which nothing is a label. It may hold line breaks. */
  isCode?: boolean;
  fold?: Unmarked["fold"];
  /** What the author has said that it is. */
  told?: LineRole;
  /** The author has said that a key begins here. */
  beginsKey?: boolean;
  /** The author has said that what was taken for its answer is a part of the question. */
  isAllQuestion?: boolean;
  /** What the heading of an exercise tells the pupil to do in each of its questions. */
  instruction?: string;
  /** It is a question of an exercise that counts (i), (ii), (iii). */
  hasNumeral?: boolean;
  /** It is a row of a key, which begins by naming an exercise. */
  answersExercise?: boolean;
  picture?: RawPicture;
  /** The line held a picture that cannot be read. */
  lostPicture?: boolean;
}

export function sliceOf(line: Line, from: number, to?: number): Line {
  const piece = line.text.slice(from, to);
  const start = from + piece.length - piece.trimStart().length;
  const text = piece.trim();
  const marks = line.marks.slice(start, start + text.length);
  return { ...line, text, marks, from: (line.from ?? 0) + start };
}

export function textOf(lines: Line[], between = "\n"): string {
  return lines.map(({ text }) => text).join(between);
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

const FENCE = /^\s*```[\w+#-]{0,20}\s*$/;
const LONGEST_CODE = 100;

/** The lines that are not blank. Markdown's bold, headings, rules and code blocks are understood. */
export function linesOf(rawLines: string[]): Line[] {
  const lines: Line[] = [];
  const unmarked = unmarkerFor(rawLines);
  let afterGap = true;
  for (let at = 0; at < rawLines.length; at += 1) {
    const { text: trimmed, fold, lostPicture } = unmarked(at);
    const number = at + 1;
    const code = FENCE.test(rawLines[at] ?? "") ? codeAfter(rawLines, at) : undefined;
    const isBlank = (!trimmed && !lostPicture) || RULE.test(trimmed);
    if (code) {
      lines.push({ number, text: code.join("\n").trimEnd(), marks: "", isCode: true, fold });
      at += code.length + 1;
    } else if (!isBlank) {
      const { text, marks, isHeading } = formatted(trimmed, afterGap);
      // With `from` in place, a slice has the same shape as its line and is much quicker to make.
      lines.push({ number, text, marks, from: 0, afterGap, isHeading, fold, lostPicture });
    }
    afterGap = isBlank;
  }
  return lines;
}

function codeAfter(rawLines: string[], fence: number): string[] | undefined {
  const below = rawLines.slice(fence + 1, fence + 1 + LONGEST_CODE);
  const end = below.findIndex((raw) => FENCE.test(raw));
  const indent = rawLines[fence]?.indexOf("`") ?? 0;
  const unindented = (raw: string): string => raw.slice(0, indent).trimStart() + raw.slice(indent);
  return end > 0 ? below.slice(0, end).map(unindented) : undefined;
}

function formatted(raw: string, afterGap: boolean): Pick<Line, "text" | "marks" | "isHeading"> {
  const hashes = (afterGap ? /^#{1,6} / : /^#{2,6} /).exec(raw)?.[0] ?? "";
  const pieces = raw.slice(hashes.length).split(BOLD);
  const markOf = (piece: string, at: number): string =>
    String.fromCharCode(at % 2 ? MARKS.bold : 0).repeat(piece.length);
  const marks = pieces.length > 1 ? pieces.map(markOf).join("") : "";
  return { text: pieces.join(""), marks, isHeading: !!hashes };
}
