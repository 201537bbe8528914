import { shuffled } from "@/lib/common/random";
import type { Random } from "@/lib/common/random";
import { sumOf } from "./sums";
import type { Sum } from "./sums";

export const TABLES: readonly number[] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** From 1 × `table` to 12 × `table`. */
export function factsOf(table: number): Sum[] {
  return [1, ...TABLES].map((times) => sumOf(times, "*", table));
}

/** Deals sums from these tables. None repeats until all have come, or comes twice in a row. */
export function dealTables(tables: number[], count: number, random: Random): Sum[] {
  if (tables.length === 0 || !tables.every((table) => TABLES.includes(table))) {
    throw new RangeError("Choose one or more times tables from 2 to 12.");
  }
  if (!Number.isInteger(count) || count < 0) throw new RangeError(`Cannot deal ${count} sums.`);
  const facts = [...new Set(tables)].flatMap(factsOf);
  const dealt: Sum[] = [];
  while (dealt.length < count) {
    const pile = shuffled(facts, random);
    dealt.push(...(pile[0] === dealt.at(-1) ? pile.reverse() : pile));
  }
  return dealt.slice(0, count);
}
