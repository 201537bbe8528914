import { outcomeOf } from "./results";
import type { Attempt } from "./results";
import { LEVELS, sumKey, sumOf } from "./sums";
import type { Level, Op, Sum } from "./sums";
import { TABLES } from "./tables";

export const MASTERIES = ["secure", "learning", "missed", "unmet"] as const;
export type Mastery = (typeof MASTERIES)[number];

/** Right at the first try this many times running. */
const SECURE_RUN = 2;

/** By `sumKey`, with the sum met longest ago first. */
export type Facts = Map<string, { sum: Sum; run: number }>;

/** `attempts` are oldest first. */
export function factsFrom(attempts: Attempt[]): Facts {
  const facts: Facts = new Map();
  for (const attempt of attempts) {
    const key = sumKey(attempt.sum);
    const run = outcomeOf(attempt) === "first" ? (facts.get(key)?.run ?? 0) + 1 : 0;
    facts.delete(key);
    facts.set(key, { sum: attempt.sum, run });
  }
  return facts;
}

export function masteryOf(facts: Facts, sum: Sum): Mastery {
  const run = facts.get(sumKey(sum))?.run;
  if (run === undefined) return "unmet";
  if (run === 0) return "missed";
  return run >= SECURE_RUN ? "secure" : "learning";
}

/** Those missed and not put right since, the longest waiting first. */
export function missedSums(facts: Facts): Sum[] {
  return [...facts.values()].flatMap(({ sum, run }) => (run === 0 ? sum : []));
}

export interface FactGrid {
  /** The times tables belong to no level. */
  level?: Level;
  op: Op;
  columns: readonly number[];
  /** A cell is null where there is no such sum, as for 2 − 3. */
  rows: { left: number; cells: ({ answer: number; mastery: Mastery } | null)[] }[];
}

function gridOf(facts: Facts, op: Op, lefts: number[], columns: readonly number[]): FactGrid {
  const rows = lefts.map((left) => ({
    left,
    cells: columns
      .map((right) => sumOf(left, op, right))
      .map((sum) =>
        sum.answer > 0 ? { answer: sum.answer, mastery: masteryOf(facts, sum) } : null,
      ),
  }));
  return { op, columns, rows };
}

/** The sums worth knowing by heart. The times tables come first once a child has begun them. */
export function gridsOf(facts: Facts): FactGrid[] {
  const early = ([1, 2] as const).flatMap((level) => {
    const { ops, least, most } = LEVELS[level];
    const numbers = Array.from({ length: most - least + 1 }, (_, at) => least + at);
    return ops.map((op) => ({ level, ...gridOf(facts, op, numbers, numbers) }));
  });
  const tables = gridOf(facts, "*", [1, ...TABLES], TABLES);
  const hasBegunTables = tables.rows.some(({ cells }) =>
    cells.some((cell) => cell?.mastery !== "unmet"),
  );
  return hasBegunTables ? [tables, ...early] : [...early, tables];
}
