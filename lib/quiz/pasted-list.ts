import { tidyLine } from "./text";

export interface Pair {
  prompt: string;
  answer: string;
}

/** Word pastes its bullets as a character of its own, or as an "o" before a tab. */
const BULLET = /^(?:[•·▪■◦‣●○☐\uf0a7\uf0b7]\s*|o\t)/;
const DASH = /^[-–—*]\s+/;
const COUNTER = /^\(?(\d{1,3}|[a-z])[.)]\s+/i;

/** What may stand between the halves of a pair, the surest first. */
const BETWEEN = [/\t+/, /→|⟶|->|=>/, / [-–—] /, /=/, /: /];

function rankOf(line: string): number {
  const counter = COUNTER.exec(line)?.[1] ?? "";
  return /\d/.test(counter) ? Number(counter) : counter.toLowerCase().charCodeAt(0) - 96;
}

/** Numbers and letters go only if they count upwards, so "E. coli" and "17. mai" stay whole. */
function withoutMarkers(lines: string[]): string[] {
  const ranks = lines.map(rankOf);
  const isCounted = ranks.every((rank, at) => rank === (ranks[0] ?? 0) + at);
  const isDashed = lines.every((line) => DASH.test(line));
  const marker = lines.length < 2 ? BULLET : isCounted ? COUNTER : isDashed ? DASH : BULLET;
  return lines.map((line) => line.replace(marker, ""));
}

function linesIn(text: string): string[] {
  const lines = text.split(/[\r\n\v\u2028]+/).map((line) => line.trim());
  return withoutMarkers(lines.filter(Boolean)).filter(Boolean);
}

/** The items of a list: its lines, or the cells of a single row. */
export function itemsIn(text: string): string[] {
  const lines = linesIn(text);
  const items = lines.length === 1 ? lines.join().split("\t") : lines;
  return items.map(tidyLine).filter(Boolean);
}

export function pairIn(line: string, signs = BETWEEN): Pair | undefined {
  for (const sign of signs) {
    const found = sign.exec(line);
    if (!found) continue;
    const prompt = tidyLine(line.slice(0, found.index));
    const answer = tidyLine(line.slice(found.index + found[0].length));
    if (prompt && answer) return { prompt, answer };
  }
  return undefined;
}

/** A list in two columns, or undefined if most of its lines have only one. */
export function pairsIn(text: string): Pair[] | undefined {
  const lines = linesIn(text);
  // One line such as "x = 2" is more likely half of a pair than a whole one.
  const signs = lines.length === 1 ? BETWEEN.slice(0, 2) : BETWEEN;
  const shared = signs.find((sign) => lines.every((line) => pairIn(line, [sign])));
  const pairs = lines.map((line) => pairIn(line, shared ? [shared] : signs));
  if (pairs.filter(Boolean).length * 2 <= lines.length) return undefined;
  return lines.map((line, at) => pairs[at] ?? { prompt: tidyLine(line), answer: "" });
}
