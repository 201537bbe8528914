import { ComparedTrial } from "./compared-trial";
import { MarkScheme } from "./mark-scheme";
import { firstVerdict } from "./rule";
import { RULES } from "./rules";
import type { Dictionaries, Judge } from "./verdict";

/** A marking is an ordered list of rules, and the first that has a verdict gives it. */
export function createJudge(dictionaries: Dictionaries): Judge {
  return (asked, typed, marking) =>
    firstVerdict(
      RULES[marking],
      new ComparedTrial(asked, new MarkScheme(asked), typed, dictionaries),
    );
}
