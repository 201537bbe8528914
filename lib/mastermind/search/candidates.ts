import { countParts, OUTCOMES, partSizes, WIN } from "./packed";
import type { Packed } from "./packed";

type Codes = readonly Packed[];

/** A lower bound on the total guesses for `count` codes, if a guess has `branches` outcomes. */
export function floorFor(count: number, branches: number): number {
  let total = 0;
  for (let left = count, found = 1; left > 0; left -= found, found *= branches) total += left;
  return total;
}

interface Candidate {
  guess: Packed;
  /** A lower bound on the total guesses, if this guess comes first. */
  floor: number;
  /** The sum of the parts' squared sizes: the lower, the more even the split. */
  spread: number;
}

/** The guesses that split the codes, and the most parts that any of them splits them into. */
export function weigh(guesses: Codes, codes: Codes): { candidates: Candidate[]; branches: number } {
  const table = new Int32Array(guesses.length * OUTCOMES);
  const sizes = new Int32Array(OUTCOMES);
  let branches = 1;
  guesses.forEach((guess, at) => {
    table.set(partSizes(guess, codes, sizes), at * OUTCOMES);
    branches = Math.max(branches, countParts(sizes) - (sizes[WIN] ?? 0));
  });
  const floors = Array.from({ length: codes.length + 1 }, (_, size) => floorFor(size, branches));
  const candidates = guesses.map((guess, at) => {
    const candidate = { guess, floor: codes.length, spread: 0 };
    for (let outcome = 0; outcome < WIN; outcome++) {
      const size = table[at * OUTCOMES + outcome] ?? 0;
      candidate.floor += floors[size] ?? 0;
      candidate.spread += size * size;
    }
    return candidate;
  });
  return { candidates: candidates.filter(({ spread }) => spread < codes.length ** 2), branches };
}

export function byPromise(one: Candidate, other: Candidate): number {
  return one.floor - other.floor || one.spread - other.spread;
}

/** The first of the guesses that look best one move ahead. Needs two codes or more. */
export function mostPromising(guesses: Codes, codes: Codes): Packed {
  const { candidates } = weigh(guesses, codes);
  return candidates.reduce((best, next) => (byPromise(next, best) < 0 ? next : best)).guess;
}
