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

const OFTEN_LEFT_OUT = "aeioulnr";

/** The spellings one likely slip away. Trying every letter in every place would take too long. */
export function likelySlipsFrom(word: string): string[] {
  const spellings: string[] = [];
  for (let at = 1; at <= word.length; at++) {
    const [start, letter, rest] = [word.slice(0, at), word.charAt(at), word.slice(at + 1)];
    for (const added of OFTEN_LEFT_OUT + word.charAt(at - 1))
      spellings.push(start + added + letter + rest);
    if (letter) spellings.push(start + rest);
    if (rest) spellings.push(start + rest.charAt(0) + letter + rest.slice(1));
    if (/[aeiouwy]/.test(letter))
      for (const vowel of "aeiouy") spellings.push(start + vowel + rest);
  }
  return spellings;
}
