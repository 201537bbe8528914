import { isRight } from "@/lib/play/marks/grade";
import { isByRuling, isResponse, wasCloseInTime } from "@/lib/play/marks/outcome";
import type { Outcome } from "@/lib/play/marks/outcome";
import { isWaiting } from "@/lib/play/marks/waiting";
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

/** A close answer that is put to the players, and its place among those of its round, from 1. */
export interface CloseCall extends PlayedQuestion {
  number: number;
  count: number;
}

/** The first close answer of a finished round that the players have yet to decide. */
export function nextCloseCall(turn: Turn): CloseCall | undefined {
  const close = playedIn(turn).filter(({ outcome }) => wasCloseInTime(outcome));
  const at = close.findIndex(({ outcome }) => isWaiting(outcome));
  return close[at] && { ...close[at], number: at + 1, count: close.length };
}
