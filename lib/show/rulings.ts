import { isRight } from "@/lib/play/marks/grade";
import { isByRuling, isResponse } from "@/lib/play/marks/outcome";
import type { Outcome } from "@/lib/play/marks/outcome";
import type { Revealed } from "@/lib/play/round/view";
import type { Turn } from "./view";

/** A question of a finished round, and where in the show it was asked. */
export interface PlayedQuestion extends Revealed {
  round: number;
  question: number;
  playerId: string;
}

export function playedIn({ index, playerId, round }: Turn): PlayedQuestion[] {
  if (round.status !== "over") return [];
  return round.revealed.map((one, question) => ({ ...one, round: index, question, playerId }));
}

/** Nearly right, or right but too late. */
function isClose(outcome: Outcome): boolean {
  if (!isResponse(outcome)) return false;
  return outcome.judged.close || (outcome.cameLate && isRight(outcome.judged));
}

/** The close answers, in playing order. One that was ruled on stays, so that it can be undone. */
export function closeAnswers(turns: Turn[]): PlayedQuestion[] {
  return turns.flatMap(playedIn).filter(({ outcome }) => isClose(outcome));
}

export function countUnruled(turns: Turn[]): number {
  return closeAnswers(turns).filter(({ outcome }) => !isByRuling(outcome)).length;
}
