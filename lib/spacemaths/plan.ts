import { seededRandom, shuffled } from "@/lib/common/random";
import { dealSumsOf, LEVELS, sumKey } from "./sums";
import type { Level, Op, Sum } from "./sums";
import { dealTables, factsOf } from "./tables";

/** What a child has chosen to play. A mission is never timed. */
export type Plan =
  | { kind: "mission"; level: Level }
  | { kind: "practice"; level: Level; op: Op; timed: boolean }
  | { kind: "tables"; level: Level; tables: number[]; timed: boolean };

export const ALL_LEVELS: readonly Level[] = [1, 2, 3, 4, 5];

/** The largest share of a mission that may be sums which the child missed before. */
const RETURNING_SHARE = 1 / 4;

export function isTimed(plan: Plan): boolean {
  return plan.kind !== "mission" && plan.timed;
}

/** Whether its sums come with things to count, and are read aloud. */
export function isCounting(plan: Plan): boolean {
  return plan.level === 1 && plan.kind !== "tables";
}

export function lengthOf({ level }: Plan): number {
  return level === 1 ? 10 : 20;
}

/** Equal for plans whose scores can be compared. */
export function planKey(plan: Plan): string {
  const sums =
    plan.kind === "tables"
      ? [...new Set(plan.tables)].sort((one, other) => one - other)
      : [plan.level, ...opsOf(plan)];
  return [plan.kind, lengthOf(plan), isTimed(plan), ...sums].join(" ");
}

function opsOf(plan: Plan): readonly Op[] {
  return plan.kind === "practice" ? [plan.op] : LEVELS[plan.level].ops;
}

/** Whether a sum that was dealt for any plan could also be dealt for this one. */
function belongsTo(plan: Plan, sum: Sum): boolean {
  if (plan.kind === "tables")
    return plan.tables.flatMap(factsOf).some((fact) => sumKey(fact) === sumKey(sum));
  const { least, most } = LEVELS[plan.level];
  return (
    opsOf(plan).includes(sum.op) && [sum.left, sum.right].every((n) => n >= least && n <= most)
  );
}

/** Deals the sums. A `missed` sum replaces one of its own kind, so the level's mix is kept. */
export function dealMission(plan: Plan, missed: Sum[], seed: number): Sum[] {
  const random = seededRandom(seed);
  const count = lengthOf(plan);
  const sums =
    plan.kind === "tables"
      ? dealTables(plan.tables, count, random)
      : dealSumsOf(plan.level, opsOf(plan), count, random);
  const returning = missed.filter((sum) => belongsTo(plan, sum)).slice(0, count * RETURNING_SHARE);
  const kept = new Set(returning.map(sumKey));
  for (const sum of returning) {
    if (sums.some((dealt) => sumKey(dealt) === sumKey(sum))) continue;
    const [place] = shuffled(
      sums.flatMap((dealt, at) => (dealt.op === sum.op && !kept.has(sumKey(dealt)) ? at : [])),
      random,
    );
    if (place !== undefined) sums[place] = sum;
  }
  return sums;
}
