import { markScript } from "@/lib/play/marks/marking";
import type { Outcome } from "@/lib/play/marks/outcome";
import type { Round } from "./round";

/** A player meeting a question. In a show, everyone hears what the others are asked. */
export interface Encounter {
  playerId: string;
  questionId: string;
  outcome: "right" | "missed" | "unanswered" | "watched";
}

/** The questions that a player has met. A higher number means that they know it better. */
export type Familiarity = ReadonlyMap<string, number>;

function howItWent({ kind }: Outcome): Encounter["outcome"] {
  return kind === "right" || kind === "unanswered" ? kind : "missed";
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
