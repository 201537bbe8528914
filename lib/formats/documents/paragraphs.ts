import type { ItemDoubt, RawPicture } from "@/lib/formats/reading";
import { isLabelled } from "@/lib/formats/text/clues";
import { sliceOf } from "@/lib/formats/text/line";
import type { Line } from "@/lib/formats/text/line";
import { textOfPieces } from "./pieces";
import type { Piece } from "./pieces";
import { drawnIn, LOST } from "./symbols";

export interface DocumentLine extends Line {
  /** It is listed as not used, and never read: hidden text, a footnote or a spare cell. */
  isAside?: boolean;
  /** The name of its paragraph's style. */
  style?: string;
  /** For a line after a break in its paragraph: how many spaces it began with. */
  indent?: number;
  /** For the question that it goes into. */
  doubt?: ItemDoubt;
}

/** The lines of each cell of each row. */
export type Grid = DocumentLine[][][];

/** What a document is made of, whichever program wrote it. */
export type Part = DocumentLine | Grid;

export interface Look extends Pick<Piece, "marks" | "shift"> {
  font?: string;
  isHidden?: boolean;
  isStruck?: boolean;
}

interface Draft extends Pick<Line, "picture" | "lostPicture"> {
  pieces: Piece[];
}

interface Paragraph extends Pick<DocumentLine, "isHeading" | "style"> {
  /** Its automatic number or letter. */
  label: string;
  labelMarks?: number;
}

export function isEmpty(line: Line | undefined): boolean {
  return !line?.text && !line?.picture && !line?.lostPicture;
}

export function asideOf(text: string): DocumentLine[] {
  return text.trim() ? [{ number: 0, text: text.trim(), marks: "", isAside: true }] : [];
}

/** Gathers the formatted pieces of a paragraph into lines. */
export class LineWriter {
  private draft: Draft = { pieces: [] };
  private readonly drafts = [this.draft];
  private leftOut = "";
  private isAfterLeftOut = false;

  constructor(private readonly showsHidden: boolean) {}

  shows({ isHidden, isStruck }: Look): boolean {
    return !isStruck && (!isHidden || this.showsHidden);
  }

  write(typed: string, look: Look = {}): void {
    const drawn = drawnIn(look.font, typed);
    const { marks, shift } = look;
    const last = this.draft.pieces.at(-1);
    // A word that was left out had a space on each side.
    const text = this.isAfterLeftOut && last?.text.endsWith(" ") ? drawn.replace(/^ /, "") : drawn;
    this.isAfterLeftOut = !this.shows(look);
    if (this.isAfterLeftOut) this.leftOut += drawn;
    // A power may have been typed in several runs.
    else if (shift && last?.shift === shift) last.text += text;
    else if (text) this.draft.pieces.push({ text, marks, shift });
  }

  writeMaths(tex: string, { marks }: Look): void {
    const last = this.draft.pieces.at(-1);
    if (last?.isMaths) last.text += ` ${tex}`;
    else if (tex) this.draft.pieces.push({ text: tex, marks, isMaths: true });
  }

  show(picture: RawPicture | undefined): void {
    if (this.draft.picture) this.breakLine();
    if (picture) this.draft.picture = picture;
    else this.draft.lostPicture = true;
  }

  breakLine(): void {
    this.draft = { pieces: [] };
    this.drafts.push(this.draft);
  }

  isEmpty(): boolean {
    return this.drafts.map(lineOf).every((line) => isEmpty(sliceOf(line, 0)));
  }

  finish({ label, labelMarks, ...paragraph }: Paragraph): DocumentLine[] {
    const aside = asideOf(this.leftOut);
    // A list often ends in a numbered paragraph with nothing in it.
    if (this.isEmpty()) return aside.length > 0 ? aside : [{ number: 0, text: "", marks: "" }];
    this.drafts[0]?.pieces.unshift({ text: label, marks: labelMarks });
    const lines = this.drafts.map((draft, at) => {
      const { from, ...line } = withoutOrnament(sliceOf(lineOf(draft), 0));
      return { ...line, ...paragraph, indent: at > 0 ? from : undefined };
    });
    return [...lines, ...aside];
  }
}

function lineOf({ pieces, ...pictures }: Draft): Line {
  return { number: 0, ...textOfPieces(pieces), ...pictures };
}

/** A little picture from a symbol font must not hide the number or the letter after it. */
function withoutOrnament(line: Line): Line {
  const rest = line.text.startsWith(LOST) ? sliceOf(line, 1) : undefined;
  return rest && isLabelled(rest) ? rest : line;
}

/** Whether a colour such as "FF0000" is more than black, white or grey. */
export function isColourful(colour: string | undefined): boolean {
  const channels = /^#?(\w\w)(\w\w)(\w\w)$/.exec(colour ?? "")?.slice(1) ?? [];
  const levels = channels.map((channel) => parseInt(channel, 16));
  return Math.max(...levels) - Math.min(...levels) > 20;
}

export function linesIn(parts: Part[]): DocumentLine[] {
  return parts.flatMap((part) => (Array.isArray(part) ? part.flat(2) : part));
}
