import { howSolved } from "./results";
import type { TriedSum } from "./state";
import { LEVELS, OPS, sumKey, sumOf } from "./sums";
import type { Level, Op, Sum } from "./sums";
import { TABLES } from "./tables";

export const MASTERIES = ["secure", "learning", "missed", "unmet"] as const;
export type Mastery = (typeof MASTERIES)[number];

/** A sum is secure once it has been right at the first try this many times in a row. */
const SECURE_RUN = 2;
/** The most sums listed of each kind, so that a year of missions still fits a page. */
const MOST_LISTED = 20;

/** By `sumKey`, with the sum met longest ago first. */
export type Facts = Map<string, { sum: Sum; run: number }>;

/** `attempts` are oldest first. */
export function factsFrom(attempts: TriedSum[]): Facts {
  const facts: Facts = new Map();
  for (const attempt of attempts) {
    const key = sumKey(attempt.sum);
    const run = howSolved(attempt) === "first" ? (facts.get(key)?.run ?? 0) + 1 : 0;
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

/** The sums that were missed and have not been right since, oldest first. */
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

function everyGrid(facts: Facts): FactGrid[] {
  const early = ([1, 2] as const).flatMap((level) => {
    const { ops, least, most } = LEVELS[level];
    const numbers = Array.from({ length: most - least + 1 }, (_, at) => least + at);
    return ops.map((op) => ({ level, ...gridOf(facts, op, numbers, numbers) }));
  });
  return [...early, gridOf(facts, "*", [1, ...TABLES], TABLES)];
}

function isBegun({ rows }: FactGrid): boolean {
  return rows.some(({ cells }) => cells.some((cell) => cell && cell.mastery !== "unmet"));
}

/** The sums of one kind from level 3 up, of which there are too many for a grid. */
export interface FactList {
  op: Op;
  met: number;
  /** How many were right at the first try when they were last asked. */
  right: number;
  /** Those to practise first, and then the latest. */
  listed: { sum: Sum; mastery: Mastery }[];
}

export function listsOf(facts: Facts): FactList[] {
  const inGrids = new Set(
    everyGrid(facts).flatMap(({ op, rows, columns }) =>
      rows.flatMap(({ left }) => columns.map((right) => sumKey(sumOf(left, op, right)))),
    ),
  );
  const bigger = [...facts.values()].filter(({ sum }) => !inGrids.has(sumKey(sum))).reverse();
  return OPS.map((op) => {
    const met = bigger.filter(({ sum }) => sum.op === op);
    const right = met.filter(({ run }) => run > 0);
    const listed = [...met.filter(({ run }) => run === 0), ...right]
      .slice(0, MOST_LISTED)
      .map(({ sum }) => ({ sum, mastery: masteryOf(facts, sum) }));
    return { op, met: met.length, right: right.length, listed };
  }).filter(({ met }) => met > 0);
}

/**
 * The grids of sums to know by heart. The times tables come first once a child has begun them. The
 * empty grids of the first two levels are left out for a child who has done bigger sums.
 */
export function gridsOf(facts: Facts): FactGrid[] {
  const grids = everyGrid(facts);
  const isPastThem = listsOf(facts).length > 0;
  const early = grids.filter((grid) => grid.level && (!isPastThem || isBegun(grid)));
  const tables = grids.filter(({ level }) => !level);
  return tables.some(isBegun) ? [...tables, ...early] : [...early, ...tables];
}
