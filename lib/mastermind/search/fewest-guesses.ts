import { byPromise, floorFor, weigh } from "./candidates";
import { countParts, OUTCOMES, partSizes, split, unpack } from "./packed";
import type { Packed } from "./packed";
import { distinctGuesses, keeping } from "./symmetry";
import type { Disguise } from "./symmetry";

type Codes = readonly Packed[];
type Symmetries = readonly Disguise[];

/** The total guesses to find each code of a set. Without `guess`, it is only a lower bound. */
interface Plan {
  total: number;
  guess?: Packed;
}

/** Most small sets hold a code that tells all the others apart, or all but one pair. */
function obviousPlan(codes: Codes): Plan | undefined {
  const sizes = new Int32Array(OUTCOMES);
  let plan: Plan | undefined;
  if (codes.length > OUTCOMES) return plan;
  for (const guess of codes) {
    const parts = countParts(partSizes(guess, codes, sizes));
    if (parts === codes.length) return { guess, total: 2 * codes.length - 1 };
    // A guess that cannot win costs at least two for every code, so it is no better.
    if (parts === codes.length - 1) plan ??= { guess, total: 2 * codes.length };
  }
  return plan;
}

/**
 * Branch and bound for the fewest guesses in total. It is exact unless given a `width`, which is
 * how many of the most promising guesses to try in each position.
 */
export class FewestGuesses {
  private readonly known = new Map<string, Plan>();

  constructor(
    private readonly colours: number,
    private readonly width = Infinity,
  ) {}

  bestGuess(codes: Codes, symmetries: Symmetries): Packed {
    const { guess } = this.plan(codes, symmetries, Infinity);
    if (guess === undefined) throw new Error("A search without a limit always finds a guess.");
    return guess;
  }

  /** The total if this guess comes first. Once that reaches `limit`, it is only a lower bound. */
  totalAfter(
    guess: Packed,
    codes: Codes,
    symmetries: Symmetries,
    limit = Infinity,
    branches = OUTCOMES,
  ): number {
    const kept = keeping(symmetries, unpack(guess));
    const parts = [...split(guess, codes).values()]
      .sort((one, other) => other.length - one.length)
      .map((part) => ({ part, floor: floorFor(part.length, branches) }));
    let total = parts.reduce((sum, { floor }) => sum + floor, codes.length);
    // A quick first pass raises the lower bounds enough to rule out most guesses unsearched.
    for (const isGlance of [true, false]) {
      for (const entry of parts) {
        if (total >= limit) return total;
        const room = isGlance ? 0 : entry.floor + limit - total;
        const floor = Math.max(entry.floor, this.plan(entry.part, kept, room).total);
        total += floor - entry.floor;
        entry.floor = floor;
      }
    }
    return total;
  }

  /** The best plan if its total is below `limit`. Otherwise it may be only a lower bound. */
  private plan(codes: Codes, symmetries: Symmetries, limit: number): Plan {
    if (codes.length <= 2) return { guess: codes[0], total: 2 * codes.length - 1 };
    const key = String.fromCharCode(...codes);
    const known = this.known.get(key) ?? obviousPlan(codes);
    const isEnough = known && (known.guess !== undefined || known.total >= limit);
    const plan = isEnough ? known : this.search(codes, symmetries, limit);
    this.known.set(key, plan);
    return plan;
  }

  private search(codes: Codes, symmetries: Symmetries, limit: number): Plan {
    const { candidates, branches } = weigh(distinctGuesses(this.colours, codes, symmetries), codes);
    const lowest = candidates.reduce((least, { floor }) => Math.min(least, floor), Infinity);
    if (lowest >= limit) return { total: lowest };
    const promising = candidates
      .filter(({ floor }) => floor < limit)
      .sort(byPromise)
      .slice(0, this.width);
    let best: Plan = { total: limit };
    for (const { guess, floor } of promising) {
      if (floor >= best.total) break;
      const total = this.totalAfter(guess, codes, symmetries, best.total, branches);
      if (total < best.total) best = { guess, total };
    }
    return best;
  }
}
