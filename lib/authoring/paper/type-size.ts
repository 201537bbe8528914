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

/**
 * The largest type size, up to `wanted`, at which a question should fit on one page. It is an
 * estimate, because a browser does not say how tall a printed block will be.
 */
export function typeSizeFor(paragraphs: string[], hasPicture: boolean, wanted: number): number {
  const widths = paragraphs
    .flatMap((paragraph) => plainMaths(paragraph).split("\n"))
    .map(widthInEms);
  const heightAt = (size: number): number => {
    const lines = widths.reduce((sum, ems) => sum + (Math.ceil((ems * size) / ROOM.width) || 1), 0);
    return size * (lines * LINE_EMS + SPACING_EMS + (hasPicture ? PICTURE_EMS : 0));
  };
  let size = wanted;
  while (size > TYPE_SIZES.least && heightAt(size) > ROOM.height) size -= 0.5;
  return size;
}

/** How many ruled lines a child needs to write the answer by hand. */
export function writingLines(answer: string): number {
  return Math.min(4, Math.ceil(plainMaths(answer).length / 50));
}
