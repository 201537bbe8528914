import type { ComparedTrial } from "./compared-trial";
import { refuse } from "./judgements";
import type { Judgement } from "./verdict";

/** Gives a verdict, or leaves the answer to the next rule. */
export type Rule = (trial: ComparedTrial) => Judgement | undefined;

export function firstVerdict(rules: Rule[], trial: ComparedTrial): Judgement {
  for (const rule of rules) {
    const judgement = rule(trial);
    if (judgement) return judgement;
  }
  return refuse("different");
}
