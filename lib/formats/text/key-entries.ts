import { cluesOf } from "./clues";
import { exerciseTitleIn } from "./exercises";
import { LETTER, numeralLabel, questionLabel, sectionNamedIn } from "./labels";
import { sliceOf } from "./line";
import type { Line } from "./line";

export interface KeyEntry {
  /** Absent in a list that goes by order alone. */
  number?: number;
  answer: Line;
  /** The lines below it that are no entry. */
  more: Line[];
  /** The section that its line begins by naming. */
  section?: string;
  /** Its key ends its answers with codes such as "M1 A1". */
  isCoded?: boolean;
}

/** A number (group 2) and a letter (group 3), with the signs between and after them. */
const PAIR = new RegExp(
  `((?:q|câu )?(\\d{1,5})[-–.:)=|\\s]{0,6}\\(?)(${LETTER}|true|false|t)(?![\\p{L}])\\)?[\\s,;.|/·•、，–-]{0,40}`,
  "giuy",
);
const LATER =
  /(?<=\s)(?:Q ?)?\(?(\d{1,5})(?:[.):-]\s|\t|(?<=[,;] \d{1,5})[-–](?=\S)|(?= ?\(?[a-h]\) |[a-h]\. ))/g;
/** Where the first number has no sign after it, the others need none: "1 went, 2 bought". */
const LATER_BARE = /(?<=[,;] |\s\s|\t)(\d{1,5}) /g;
/** After the name of an exercise, a space is enough: "1 went 2 bought". */
const LATER_SPACED = /(?<=\s)(\d{1,5}) /g;
/** The number of "1(a)" or "1a)". The letter stays with the answer. */
const BEFORE_PART = /^(?:Q ?)?(\d{1,5})(?=\([a-h]\)|[a-h][.):\s])/i;
/** "A:" or "Part 2:", before a row of entries. */
const SECTION_LEAD = /^(?:\p{L}{2,12} (?:[A-H]|\d{1,2}|[IVX]{1,4})|[A-H]|[IVX]{1,4})[.:)]\s/u;
/** The letter of a part, before that part's answer. */
export const PART_LETTER = /^\(?([a-h])(?:[.):]|(?=\s))[\s|]*(?=[^\s|])/;
/** "1-5 BADCA": the first number, the last, and a letter for each. */
const RANGE = /(\d{1,5}) ?[-–—~]{1,2} ?(\d{1,5})[:：.、\s]{0,4}((?:[A-H][ ,]?){2,20})/g;
const LONGEST_ROW = 200_000;

/** The entries of a line that holds nothing but numbers and letters: "1-B 2-C". */
export function letterEntries(whole: Line): KeyEntry[] {
  if (whole.text.length > LONGEST_ROW || !/^(?:\| ?|q|câu )?\d/i.test(whole.text)) return [];
  const ranged = rangeEntries(whole);
  if (ranged.length > 0) return ranged;
  const line = whole.text.startsWith("|") ? sliceOf(whole, 1) : whole;
  const pairs = [...line.text.matchAll(PAIR)];
  if (pairs.reduce((sum, [pair]) => sum + pair.length, 0) < line.text.length) return [];
  return pairs.map(({ index, 1: label = "", 2: number, 3: letter = "" }) => ({
    number: Number(number),
    answer: sliceOf(line, index + label.length, index + label.length + letter.length),
    more: [],
  }));
}

function rangeEntries(line: Line): KeyEntry[] {
  if (/[^\s,;]/.test(line.text.replace(RANGE, ""))) return [];
  return [...line.text.matchAll(RANGE)].flatMap(
    ({ index, 0: all, 1: from, 2: to, 3: run = "" }) => {
      const start = index + all.length - run.length;
      const letters = [...run.matchAll(/[A-H]/g)];
      if (letters.length !== Number(to) - Number(from) + 1) return [];
      return letters.map((letter, at) => ({
        number: Number(from) + at,
        answer: sliceOf(line, start + letter.index, start + letter.index + 1),
        more: [],
      }));
    },
  );
}

/** The entries of a row of numbers that has a row of letters below it. Each may begin with a word. */
export function entriesAcross(numbers: Line, letters: Line | undefined): KeyEntry[] {
  if (!letters || !/^\D{0,20}(?:\d{1,5}[\s|]{1,20}){2,100}\d{1,5}[\s|]*$/.test(numbers.text))
    return [];
  const above = numbers.text.match(/\d+/g) ?? [];
  const below = [...letters.text.matchAll(/(?<![^\s|])[A-H](?![^\s|])/gi)];
  if (above.length !== below.length) return [];
  return below.map(({ index }, at) => ({
    number: Number(above[at]),
    answer: sliceOf(letters, index, index + 1),
    more: [],
  }));
}

/** "round 2" or "b", of a heading that begins so. */
export function sectionOf(text = ""): string | undefined {
  return (
    sectionNamedIn(text) ??
    exerciseTitleIn(text)?.name ??
    /^[A-H](?=[.:)](?:\s|$))/.exec(text)?.[0].toLowerCase()
  );
}

/** The entries of any line of a key: "1. Paris", "A: 1 Paris, 2 Rome" or two columns of them. */
export function keyEntries(line: Line): KeyEntry[] {
  const title = line.answersExercise ? exerciseTitleIn(line.text) : undefined;
  const lead = title ? line.text.slice(0, title.length) : SECTION_LEAD.exec(line.text)?.[0];
  const row = lead ? entriesOn(sliceOf(line, lead.length)) : [];
  if (row.length < 2) return entriesOn(line);
  return row.map((entry) => ({ ...entry, section: sectionOf(lead) }));
}

/** "(i) went (ii) bought", in the key to an exercise. */
function numeralEntries(line: Line): KeyEntry[] {
  const labels = [...line.text.matchAll(/(?<!\S)\(?[ivx]{1,4}[.)](?= )/g)];
  const countsUp = labels.every(([label], at) => numeralLabel(label)?.number === at + 1);
  if (!countsUp || labels[0]?.index !== 0) return [];
  return labels.map(({ index, 0: label }, at) => {
    const said = sliceOf(line, index + label.length, labels[at + 1]?.index);
    const answer = sliceOf(said, 0, /[,;]$/.test(said.text) ? -1 : undefined);
    return { number: at + 1, answer, more: [] };
  });
}

function entriesOn(whole: Line): KeyEntry[] {
  const numerals = whole.answersExercise ? numeralEntries(whole) : [];
  if (numerals.length > 0) return numerals;
  const letters = letterEntries(whole);
  if (letters.length > 0 || whole.isCode) return letters;
  const line = /^\|.*\|$/.test(whole.text.slice(0, LONGEST_ROW)) ? sliceOf(whole, 1, -1) : whole;
  const { text } = line;
  const [start, digits] =
    /^(?:a(?:nswer)? ?)?(\d{1,5})(?:\.? {0,9}\||[.:)]?(?= )| ?=)/i.exec(text) ??
    BEFORE_PART.exec(text) ??
    [];
  const label =
    (line.hasNumeral ? cluesOf(line).label : questionLabel(text)) ??
    (start ? { number: Number(digits), length: start.length } : undefined);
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
  const isBare = /^\d+ [^|]/.test(text) && !questionLabel(text);
  const row = text.slice(0, LONGEST_ROW);
  const bare = line.answersExercise && !/[,;] \d+ /.test(row) ? LATER_SPACED : LATER_BARE;
  const laters = [...row.matchAll(LATER), ...(isBare ? row.matchAll(bare) : [])];
  for (const next of laters.sort((one, other) => one.index - other.index)) {
    const later = Number(next[1]);
    const isColumn = /\t|\s\s/.test(text.slice(next.index - 2, next.index)) && later > number;
    const said = text.slice(from, next.index).trim();
    // In "a) 2 b) 7" the 2 is an answer, and no label.
    const isPart = /\d$/.test(next[0]);
    if (isPart && /(?:^|\s)\(?[a-h][.)]$/.test(said.slice(-5))) continue;
    if ((later !== number + 1 && !(isPart ? later === number : isColumn)) || !said) continue;
    add(number, from, next.index);
    [number, from] = [later, next.index + next[0].length];
  }
  const part = /^ ?\(?[a-h]\)? +\|/.exec(text.slice(from, from + 20))?.[0] ?? "";
  // In a table, a third cell explains the answer.
  const cell = line === whole || entries.length > 0 ? -1 : text.indexOf(" | ", from + part.length);
  const isExplained = cell > 0 && !/^ \| +\d+(?: +\||$)/.test(text.slice(cell));
  add(number, from, isExplained ? cell : undefined);
  if (isExplained) entries[0]?.more.push(sliceOf(line, cell + 2));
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
