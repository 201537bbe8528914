import type { RawPicture } from "@/lib/formats/reading";
import { sliceOf } from "@/lib/formats/text/line";
import type { Line } from "@/lib/formats/text/line";

/** The lines of each cell of each row. */
export type Grid = Line[][][];

/** What a document is made of, whichever program wrote it. */
export type Part = Line | Grid;

/** Gathers formatted pieces of text into lines. */
export class LineWriter {
  private readonly lines: Line[] = [];
  private line: Line = { number: 0, text: "", marks: "" };

  write(text: string, marks = 0): void {
    this.line.text += text;
    this.line.marks += String.fromCharCode(marks).repeat(text.length);
  }

  show(picture: RawPicture | undefined): void {
    if (this.line.picture) this.breakLine();
    if (picture) this.line.picture = picture;
    else this.line.lostPicture = true;
  }

  breakLine(): void {
    this.lines.push(sliceOf(this.line, 0));
    this.line = { number: 0, text: "", marks: "" };
  }

  finish(isHeading: boolean): Line[] {
    this.breakLine();
    return this.lines.map((line) => ({ ...line, isHeading }));
  }
}

/** Whether a colour such as "FF0000" is more than black, white or grey. */
export function isColourful(colour: string | undefined): boolean {
  const channels = /^#?(\w\w)(\w\w)(\w\w)$/.exec(colour ?? "")?.slice(1) ?? [];
  const levels = channels.map((channel) => parseInt(channel, 16));
  return Math.max(...levels) - Math.min(...levels) > 20;
}

export function linesIn(parts: Part[]): Line[] {
  return parts.flatMap((part) => (Array.isArray(part) ? part.flat(2) : part));
}
