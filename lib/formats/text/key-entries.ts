import { cluesOf } from "./clues";
import { LETTER, questionLabel } from "./labels";
import { sliceOf } from "./line";
import type { Line } from "./line";

export interface KeyEntry {
  /** Absent in a list that goes by order alone. */
  number?: number;
  answer: Line;
  /** The lines below it that are no entry. */
  more: Line[];
}

const PAIR = new RegExp(
  `((?:q|câu )?(\\d{1,5})[-–.:)=|\\s]{0,6}\\(?)(${LETTER}|true|false|t)(?![\\p{L}])\\)?[\\s,;.|/–-]{0,40}`,
  "giuy",
);
const LATER = /(?<=\s)(?:Q ?)?\(?(\d{1,5})(?:[.):-]\s|\t)/g;
const LONGEST_ROW = 200_000;

/** The entries of a line that holds nothing but numbers and letters: "1-B 2-C". */
export function letterEntries(whole: Line): KeyEntry[] {
  if (whole.text.length > LONGEST_ROW || !/^(?:\| ?|q|câu )?\d/i.test(whole.text)) return [];
  const line = whole.text.startsWith("|") ? sliceOf(whole, 1) : whole;
  const pairs = [...line.text.matchAll(PAIR)];
  if (pairs.reduce((sum, [pair]) => sum + pair.length, 0) < line.text.length) return [];
  return pairs.map(({ index, 1: label = "", 2: number, 3: letter = "" }) => ({
    number: Number(number),
    answer: sliceOf(line, index + label.length, index + label.length + letter.length),
    more: [],
  }));
}

/** The entries of any line of a key: "1. Paris", "1. Paris 2. Rome" or two columns of them. */
export function keyEntries(whole: Line): KeyEntry[] {
  const letters = letterEntries(whole);
  if (letters.length > 0 || whole.isCode) return letters;
  const line = /^\|.*\|$/.test(whole.text.slice(0, LONGEST_ROW)) ? sliceOf(whole, 1, -1) : whole;
  const { text } = line;
  const [start, digits] =
    /^(?:a(?:nswer)? ?)?(\d{1,5})(?:\.? {0,9}\||[.:)]?(?= )| ?=)/i.exec(text) ?? [];
  const label =
    questionLabel(text) ?? (start ? { number: Number(digits), length: start.length } : undefined);
  if (label?.number === undefined) return [];
  const entries: KeyEntry[] = [];
  const add = (number: number, from: number, to?: number): void => {
    const answer = sliceOf(line, from, to);
    entries.push({
      number,
      answer: sliceOf(answer, 0, /[,;|]$/.test(answer.text) ? -1 : undefined),
      more: [],
    });
  };
  let [number, from] = [label.number, label.length];
  for (const next of text.slice(0, LONGEST_ROW).matchAll(LATER)) {
    const later = Number(next[1]);
    const isColumn = /\t|\s\s/.test(text.slice(next.index - 2, next.index)) && later > number;
    if ((later !== number + 1 && !isColumn) || !text.slice(from, next.index).trim()) continue;
    add(number, from, next.index);
    [number, from] = [later, next.index + next[0].length];
  }
  add(number, from);
  return entries;
}

/** The answers of a list on one line, without numbers: "B, A, C" or "Lima; Nairobi". */
export function entriesInOrder(line: Line): KeyEntry[] {
  if (line.text.length > LONGEST_ROW || cluesOf(line).holdsQuestion) return [];
  const areLetters = /^[A-HT](?:[ ,;-]{0,3}[A-HT])+$/.test(line.text);
  const piece = areLetters ? /[A-HT]/g : line.text.includes(";") ? /[^;]+/g : /(?:[^,]|,(?=\d))+/g;
  return Array.from(line.text.matchAll(piece), ({ index, 0: text }) => ({
    answer: sliceOf(line, index, index + text.length),
    more: [],
  }));
}
