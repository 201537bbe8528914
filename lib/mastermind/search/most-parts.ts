import { countParts, OUTCOMES, partSizes, WIN } from "./packed";
import type { Packed } from "./packed";

/** Kooi's rule: the first guess with the most outcomes, and one that could win if there is one. */
export function mostParts(guesses: readonly Packed[], codes: readonly Packed[]): Packed {
  const sizes = new Int32Array(OUTCOMES);
  let best = { guess: 0, merit: 0 };
  for (const guess of guesses) {
    partSizes(guess, codes, sizes);
    const merit = 2 * countParts(sizes) + (sizes[WIN] ?? 0);
    if (merit > best.merit) best = { guess, merit };
  }
  return best.guess;
}
