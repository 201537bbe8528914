import type { Block } from "./block";
import { LETTER, questionLabel } from "./labels";

export interface KeyEntry {
  number: number;
  answer: string;
}

const PAIR = new RegExp(
  `(\\d{1,5})[-–.:)=|\\s]{0,6}\\(?(${LETTER}|true|false|t)(?![\\p{L}])\\)?[\\s,;.|/–-]{0,40}`,
  "giuy",
);
const LONGEST_ROW = 200_000;

/** The entries of a line that holds nothing but numbers and letters: "1-B 2-C". */
export function letterEntries(line: string): KeyEntry[] {
  if (line.length > LONGEST_ROW) return [];
  const text = line.replace(/^\| ?/, "");
  const pairs = [...text.matchAll(PAIR)];
  if (pairs.reduce((sum, [pair]) => sum + pair.length, 0) < text.length) return [];
  return pairs.map(([, number, answer = ""]) => ({ number: Number(number), answer }));
}

/** The entries of any line of a key: "1. Paris", or "1. Paris 2. Rome". */
export function keyEntries(line: string): KeyEntry[] {
  const letters = letterEntries(line);
  if (letters.length > 0) return letters;
  const text = line.replace(/^\| ?(\d{1,5})\.? {0,9}\|(.*)\|$/, "$1.$2");
  const label = questionLabel(text) ?? questionLabel(text.replace(/^(\d{1,5}) /, "$1\t"));
  if (label?.number === undefined) return [];
  const entries: KeyEntry[] = [];
  let [number, from] = [label.number, label.length];
  for (const next of text.slice(0, LONGEST_ROW).matchAll(/\s(\d{1,5})[.):-]\s/g)) {
    if (Number(next[1]) !== number + 1 || next.index <= from) continue;
    entries.push({ number, answer: text.slice(from, next.index).trim().replace(/[,;]$/, "") });
    [number, from] = [number + 1, next.index + next[0].length];
  }
  return [...entries, { number, answer: text.slice(from).trim() }];
}

/** The numbered questions that a key has yet to answer. Numbers may start again in each section. */
export class Unanswered {
  private readonly sections: Map<number, Block>[] = [];
  private current = 0;
  private lastNumber = Infinity;

  add(number: number, block: Block): void {
    if (number <= this.lastNumber) this.sections.push(new Map());
    this.sections.at(-1)?.set(number, block);
    this.lastNumber = number;
  }

  /** Moves on to the first section that still lacks answers, or else to the last section. */
  beginKey(): void {
    const isDone = (block: Block): boolean =>
      !!block.key || block.options.some((option) => option.isTicked);
    while (this.current < this.sections.length - 1) {
      const [first] = this.sections[this.current]?.values() ?? [];
      if (first && !isDone(first)) return;
      this.current += 1;
    }
  }

  find(number: number): Block | undefined {
    return this.sections[this.current]?.get(number) ?? this.sections[this.current + 1]?.get(number);
  }

  take(number: number): Block | undefined {
    const block = this.find(number);
    if (block && !this.sections[this.current]?.has(number)) this.current += 1;
    this.sections[this.current]?.delete(number);
    return block;
  }
}
