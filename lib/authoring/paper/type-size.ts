import { plainMaths } from "@/lib/quiz/plain-maths";

/** In points. */
export const TYPE_SIZES = { usual: 11, large: 18, least: 6 } as const;

/** What A4 and Letter both leave for one question, in points, with a little to spare. */
const ROOM = { width: 450, height: 680 };
const PICTURE_EMS = 13;
const SPACING_EMS = 2;
const LINE_EMS = 1.4;

function widthInEms(line: string): number {
  const wide = line.match(/[\u2e80-\ud7ff\uff00-\uffef]/g)?.length ?? 0;
  const capitals = line.match(/\p{Lu}/gu)?.length ?? 0;
  return line.length * 0.5 + wide * 0.5 + capitals * 0.16;
}

/** All that a question holds, for an estimate of its height. */
export interface Extent {
  paragraphs: string[];
  hasPicture: boolean;
  /** The room to answer in. */
  ems?: number;
}

/** An estimate, because a browser does not say how tall a printed block will be. */
function heightsOf({ paragraphs, hasPicture, ems = 0 }: Extent): (size: number) => number {
  const widths = paragraphs
    .flatMap((paragraph) => plainMaths(paragraph).split("\n"))
    .map(widthInEms);
  return (size) => {
    const lines = widths.reduce((sum, one) => sum + (Math.ceil((one * size) / ROOM.width) || 1), 0);
    return size * (lines * LINE_EMS + SPACING_EMS + ems + (hasPicture ? PICTURE_EMS : 0));
  };
}

/** The largest type size, up to `wanted`, at which a question should fit on one page. */
export function typeSizeFor(extent: Extent, wanted: number): number {
  const heightAt = heightsOf(extent);
  let size = wanted;
  while (size > TYPE_SIZES.least && heightAt(size) > ROOM.height) size -= 0.5;
  return size;
}

/** Whether no page can hold it, even if the estimate is far too high. */
export function isTallerThanPage(extent: Extent, size: number): boolean {
  return heightsOf(extent)(size) > 1.4 * ROOM.height;
}

/** How many ruled lines a child needs to write the answer by hand. */
export function writingLines(answer: string): number {
  return Math.min(4, Math.ceil(plainMaths(answer).length / 50));
}
