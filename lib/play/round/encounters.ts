import { markScript } from "@/lib/play/marks/marking";
import type { Outcome } from "@/lib/play/marks/outcome";
import { isSurelyRight } from "@/lib/play/marks/waiting";
import type { Round } from "./round";

/** A player meeting a question. In a show, everyone hears what the others are asked. */
export interface Encounter {
  playerId: string;
  questionId: string;
  outcome: "right" | "missed" | "unanswered" | "watched";
}

/** The questions that a player has met. A higher number means that they know it better. */
export type Familiarity = ReadonlyMap<string, number>;

/** A close answer is not known until a person has said that it was right. */
function howItWent(outcome: Outcome): Encounter["outcome"] {
  if (outcome.kind === "unanswered") return "unanswered";
  return isSurelyRight(outcome) ? "right" : "missed";
}

/** A question that came round again counts as it went the last time. */
export function encountersIn(
  round: Round,
  playerId: string,
  watcherIds: string[] = [],
): Encounter[] {
  const latest = new Map(
    markScript(round).map((outcome, step) => [round.steps[step]?.questionId ?? "", outcome]),
  );
  return [...latest].flatMap(([questionId, outcome]) => [
    { playerId, questionId, outcome: howItWent(outcome) },
    ...watcherIds.map((watcher): Encounter => ({
      playerId: watcher,
      questionId,
      outcome: "watched",
    })),
  ]);
}
