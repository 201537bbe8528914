export const LONGEST_WORD = 45;

const WIDTH = LONGEST_WORD + 1;
// One table serves every call: making a new one would cost more than filling it in.
const costs = new Uint8Array(WIDTH * WIDTH);
for (let length = 0; length < WIDTH; length++) costs[length] = costs[length * WIDTH] = length;

/** The edit distance: how many letters must be added, dropped, changed or swapped. */
export function slipsBetween(one: string, other: string): number {
  if (one.length > LONGEST_WORD || other.length > LONGEST_WORD) return Infinity;
  for (let row = 1; row <= one.length; row++) {
    for (let column = 1; column <= other.length; column++) {
      const cell = row * WIDTH + column;
      const letter = one.charCodeAt(row - 1);
      const wanted = other.charCodeAt(column - 1);
      const changed = (costs[cell - WIDTH - 1] ?? 0) + (letter === wanted ? 0 : 1);
      let cost = Math.min(changed, (costs[cell - WIDTH] ?? 0) + 1, (costs[cell - 1] ?? 0) + 1);
      if (
        row > 1 &&
        column > 1 &&
        letter === other.charCodeAt(column - 2) &&
        wanted === one.charCodeAt(row - 2)
      ) {
        cost = Math.min(cost, (costs[cell - 2 * WIDTH - 2] ?? 0) + 1);
      }
      costs[cell] = cost;
    }
  }
  return costs[one.length * WIDTH + other.length] ?? 0;
}

/** A bit for each letter that the word has. Letters may share a bit. */
export function lettersIn(word: string): number {
  let bits = 0;
  for (let at = 0; at < word.length; at++) bits |= 1 << (word.charCodeAt(at) % 32);
  return bits;
}

function countBits(bits: number): number {
  let count = 0;
  for (let left = bits; left !== 0; left &= left - 1) count += 1;
  return count;
}

/** A quick lower bound for `slipsBetween`: each letter that only one word has costs a slip. */
export function fewestSlips(letters: number, otherLetters: number): number {
  return Math.max(countBits(letters & ~otherLetters), countBits(otherLetters & ~letters));
}
