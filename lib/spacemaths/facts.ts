import { outcomeOf } from "./results";
import type { Attempt } from "./results";
import { sumKey } from "./sums";
import type { Sum } from "./sums";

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
