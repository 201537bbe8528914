import { shareOf } from "@/lib/formats/counting";
import { cluesOf } from "./clues";
import { asks } from "./labels";
import type { Line } from "./line";

/**
 * Files written for a program give each question the same number of lines: its words, its options
 * and the letter or number of the right one. Nothing else need show where a question begins.
 */
export interface RecordShape {
  size: number;
  /** Which of a record's lines is the key. It is the second, or follows the options. */
  key: number;
}

const SIZES = [4, 5, 6, 7, 8, 9, 10];
const KEYS = [/^[a-h]$/i, /^[0-8]$/];

export function recordShapesIn(lines: Line[]): RecordShape[] {
  const sizes = SIZES.filter((size) => lines.length % size === 0 && lines.length > size);
  return sizes.flatMap((size) => KEYS.map((key) => shapeOf(lines, size, key)).find(Boolean) ?? []);
}

function shapeOf(lines: Line[], size: number, pattern: RegExp): RecordShape | undefined {
  const starts = Array.from({ length: lines.length / size }, (_, at) => at * size);
  const [key, another] = [...Array(size).keys()].filter((at) =>
    starts.every((start) => pattern.test(lines[start + at]?.text ?? "")),
  );
  if (key === undefined || another !== undefined || key === 0 || key === 2) return undefined;
  const optionsAt = (start: number): Line[] =>
    key === 1 ? lines.slice(start + 2, start + size) : lines.slice(start + 1, start + key);
  const isBare = (line: Line): boolean => !asks(line.text) && !cluesOf(line).field;
  if (shareOf(starts, (start) => optionsAt(start).every(isBare)) < 1) return undefined;
  // In a list of sums, a small number is an answer and not an option's number.
  const areSums =
    pattern.test("0") &&
    starts.every((start) => optionsAt(start).some(({ text }) => /^-?\d+$/.test(text)));
  return areSums ? undefined : { size, key };
}
