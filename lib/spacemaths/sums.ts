import { randomBelow, seededRandom, shuffled } from "@/lib/common/random";
import type { Random } from "@/lib/common/random";

export type Op = "+" | "-" | "*" | "/";
export type Level = 1 | 2 | 3 | 4 | 5;

export interface Sum {
  left: number;
  op: Op;
  right: number;
  answer: number;
}

interface LevelRules {
  /** The youngest age that gets this level. */
  age: number;
  ops: readonly Op[];
  /** Both numbers of a sum lie between these. */
  least: number;
  most: number;
}

export const OPS: readonly Op[] = ["+", "-", "*", "/"];

export const LEVELS: Record<Level, LevelRules> = {
  1: { age: 0, ops: ["+", "-"], least: 1, most: 5 },
  2: { age: 5, ops: ["+", "-"], least: 5, most: 10 },
  3: { age: 9, ops: OPS, least: 10, most: 50 },
  4: { age: 13, ops: OPS, least: 10, most: 100 },
  5: { age: 16, ops: OPS, least: 10, most: 1000 },
};

export function levelForAge(age: number): Level {
  return ([5, 4, 3, 2] as const).find((level) => age >= LEVELS[level].age) ?? 1;
}

export function sumOf(left: number, op: Op, right: number): Sum {
  const answers = { "+": left + right, "-": left - right, "*": left * right, "/": left / right };
  return { left, op, right, answer: answers[op] };
}

/** Equal for the same sum. 2 + 3 and 3 + 2 are different sums. */
export function sumKey({ left, op, right }: Sum): string {
  return `${left}${op}${right}`;
}

function countSums(op: Op, { least, most }: LevelRules): number {
  const numbers = most - least + 1;
  if (op === "-") return (numbers * (numbers - 1)) / 2;
  if (op !== "/") return numbers * numbers;
  let divisions = 0;
  for (let right = least; right * 2 <= most; right++) divisions += Math.floor(most / right) - 1;
  return divisions;
}

function drawSum(op: Op, { least, most }: LevelRules, random: Random): Sum {
  const between = (from: number, to: number): number => from + randomBelow(to - from + 1, random);
  if (op === "/") {
    // The quotient is drawn first, or most divisions would come to 2.
    const quotient = between(2, Math.floor(most / least));
    const right = between(least, Math.floor(most / quotient));
    return sumOf(right * quotient, op, right);
  }
  const left = between(least, most);
  if (op !== "-") return sumOf(left, op, between(least, most));
  const drawn = between(least, most - 1);
  const other = drawn < left ? drawn : drawn + 1;
  return sumOf(Math.max(left, other), op, Math.min(left, other));
}

/** Draws sums of one kind, and repeats none until all have been drawn. */
function pileOf(op: Op, rules: LevelRules, random: Random): () => Sum {
  const size = countSums(op, rules);
  const drawn = new Set<string>();
  return () => {
    if (drawn.size === size) drawn.clear();
    let sum = drawSum(op, rules, random);
    while (drawn.has(sumKey(sum))) sum = drawSum(op, rules, random);
    drawn.add(sumKey(sum));
    return sum;
  };
}

/** Sums of a level in which each of `ops` comes equally often. They must be kinds that it has. */
export function dealSumsOf(level: Level, ops: readonly Op[], count: number, random: Random): Sum[] {
  const rules = LEVELS[level] as LevelRules | undefined;
  if (!rules) throw new RangeError(`There is no level ${level}: choose 1 to 5.`);
  if (!Number.isInteger(count) || count < 0) throw new RangeError(`Cannot deal ${count} sums.`);
  if (ops.length === 0 || !ops.every((op) => rules.ops.includes(op))) {
    throw new RangeError(`Level ${level} has only these kinds of sum: ${rules.ops.join(" ")}.`);
  }
  // The kinds are shuffled, so that the same one does not always get the leftover turns.
  const piles = shuffled(ops, random).map((op) => pileOf(op, rules, random));
  const turns = Array.from({ length: count }, (_, at) => at % piles.length);
  return shuffled(turns, random).flatMap((turn) => piles[turn]?.() ?? []);
}

/** The same seed always gives the same sums. */
export function dealSums(level: Level, count: number, seed: number): Sum[] {
  return dealSumsOf(level, LEVELS[level]?.ops ?? OPS, count, seededRandom(seed));
}
