import { HOLES, pegsFor } from "@/lib/mastermind/code";
import type { Code, Pegs } from "@/lib/mastermind/code";

/** A code as one hexadecimal digit a hole, so that 0x0012 is [0, 0, 1, 2]. */
export type Packed = number;

/** The pegs as one number below `OUTCOMES`. */
export function outcomeOf({ black, white }: Pegs): number {
  return black * (HOLES + 1) + white;
}

export const WIN = outcomeOf({ black: HOLES, white: 0 });
export const OUTCOMES = WIN + 1;

export function pack(code: Code): Packed {
  return code.reduce((packed, colour) => packed * 16 + colour, 0);
}

export function unpack(code: Packed): Code {
  return [code >> 12, (code >> 8) & 15, (code >> 4) & 15, code & 15];
}

const MOST_COLOURS = 10;

// A table of every pair of codes would take 100 MB. The pegs come from two small ones instead:
// black from where two codes differ, and black plus white from their colours in sorted order.
const bags: Code[] = [];
const bagOf = new Uint16Array(2 ** 16);
const blackOf = new Uint8Array(2 ** 16);
for (let packed = 0; packed < 2 ** 16; packed++) {
  const code = unpack(packed);
  blackOf[packed] = code.filter((digit) => digit === 0).length * HOLES;
  if (Math.max(...code) >= MOST_COLOURS) continue;
  const sorted = pack(code.sort((one, other) => one - other));
  bagOf[packed] = sorted === packed ? bags.push(code) - 1 : (bagOf[sorted] ?? 0);
}
const BAGS = bags.length;
const sharedOf = new Uint8Array(BAGS * BAGS);
bags.forEach((one, row) =>
  bags.forEach((other, column) => {
    const { black, white } = pegsFor(one, other);
    sharedOf[row * BAGS + column] = black + white;
  }),
);

export function outcomeFor(guess: Packed, code: Packed): number {
  const shared = sharedOf[(bagOf[guess] ?? 0) * BAGS + (bagOf[code] ?? 0)] ?? 0;
  return (blackOf[guess ^ code] ?? 0) + shared;
}

/** How many codes give each outcome. A search passes in `sizes` to reuse one array. */
export function partSizes(
  guess: Packed,
  codes: readonly Packed[],
  sizes = new Int32Array(OUTCOMES),
): Int32Array {
  for (let outcome = 0; outcome < OUTCOMES; outcome++) sizes[outcome] = 0;
  for (let at = 0; at < codes.length; at++) {
    const outcome = outcomeFor(guess, codes[at] ?? 0);
    sizes[outcome] = (sizes[outcome] ?? 0) + 1;
  }
  return sizes;
}

export function countParts(sizes: Int32Array): number {
  let parts = 0;
  for (let outcome = 0; outcome < OUTCOMES; outcome++) if (sizes[outcome]) parts += 1;
  return parts;
}

/** The codes that a guess leaves, by outcome. The guess itself is in no part: it has won. */
export function split(guess: Packed, codes: readonly Packed[]): Map<number, Packed[]> {
  const parts = new Map<number, Packed[]>();
  for (const code of codes) {
    if (code === guess) continue;
    const outcome = outcomeFor(guess, code);
    const part = parts.get(outcome);
    if (part) part.push(code);
    else parts.set(outcome, [code]);
  }
  return parts;
}
