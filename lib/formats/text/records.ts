import { shareOf } from "@/lib/formats/counting";
import { Unreadable } from "@/lib/formats/unreadable";
import { LIMITS } from "@/lib/quiz/limits";
import type { Block } from "./block";
import { asks, fieldOf, questionLabel } from "./labels";
import { sliceOf } from "./line";
import type { Line } from "./line";
import { firstIndexIn } from "./options";
import type { Outlined } from "./outline";

const LETTERS = "abcdefgh";
const SIZES = [4, 5, 6, 7, 8, 9, 10];
const KEYS = [/^[a-h]$/i, /^[0-8]$/];

/**
 * Files written for a program give each question the same number of lines: its words, its options
 * and the letter or number of the right one. Nothing else need show where a question begins.
 */
export function recordsOf(lines: Line[]): Outlined | undefined {
  for (const size of SIZES.filter((each) => lines.length % each === 0 && lines.length > each)) {
    const records = Array.from({ length: lines.length / size }, (_, at) =>
      lines.slice(at * size, (at + 1) * size),
    );
    const shape = KEYS.map((key) => shapeOf(records, key)).find(Boolean);
    if (!shape) continue;
    if (records.length > LIMITS.uploadQuestions) throw new Unreadable("tooManyQuestions");
    return {
      blocks: records.flatMap((record) => blockOf(record, shape) ?? []),
      unused: records.flatMap((record) => record.slice(Math.max(shape.key + 1, shape.to))),
      strayPictures: 0,
    };
  }
  return undefined;
}

/** The lines of a record that hold its key and its options. */
interface Shape {
  key: number;
  from: number;
  to: number;
  /** The number that names the first option. */
  base: number;
}

function shapeOf(records: Line[][], pattern: RegExp): Shape | undefined {
  const [first = []] = records;
  const [key, another] = [...first.keys()].filter((at) =>
    records.every((record) => pattern.test(record[at]?.text ?? "")),
  );
  if (key === undefined || another !== undefined || key === 0 || key === 2) return undefined;
  const [from, to] = key === 1 ? [2, first.length] : [1, key];
  const keys = records.map((record) => record[key]?.text ?? "");
  const base = keys.includes("0") ? 0 : 1;
  const isBare = ({ text }: Line): boolean => !asks(text) && !fieldOf(text);
  const isLabelled = ({ text }: Line): boolean =>
    firstIndexIn(text) >= 0 ||
    !!questionLabel(text) ||
    /^(?:[-+*•](?!\d)|[A-H][- ]\p{Lu})/u.test(text);
  if (shareOf(records, (record) => record.slice(from, to).filter(isLabelled).length > 1) > 0.5)
    return undefined;
  const fits = (record: Line[], at: number): boolean =>
    indexOf(keys[at] ?? "", base) < to - from &&
    record.slice(from, to).every(isBare) &&
    !record.slice(1).some((line) => line.afterGap);
  // In a list of sums, a small number is an answer and not an option's number.
  const areSums =
    /\d/.test(keys.join("")) &&
    records.every((record) => record.slice(from, to).some(({ text }) => /^-?\d+$/.test(text)));
  return !areSums && records.every(fits) ? { key, from, to, base } : undefined;
}

function indexOf(key: string, base: number): number {
  return /\d/.test(key) ? Number(key) - base : LETTERS.indexOf(key.toLowerCase());
}

function blockOf(record: Line[], { key, from, to, base }: Shape): Block | undefined {
  const [line] = record;
  if (!line) return undefined;
  const label = questionLabel(line.text);
  const first = sliceOf(line, label?.length ?? 0);
  const options = record.slice(from, to).map(({ text }, index) => ({
    index,
    label: LETTERS.charAt(index),
    text,
    isTicked: false,
    marks: 0,
    hasPicture: false,
  }));
  const letter = LETTERS.charAt(indexOf(record[key]?.text ?? "", base));
  return { first, label, body: [first], options, key: letter, notes: [], keywords: [] };
}
