import type { Code, CodeSetup, Row } from "@/lib/mastermind/code";
import type { GuessReview } from "@/lib/mastermind/review";
import { askWorker } from "@/lib/server/worker-thread";
import type { Answers, SolverRequest } from "./solver-worker";

/** Room for a few classes that all ask at once. */
export const MOST_WAITING = 100;

function ask<Kind extends keyof Answers>(question: SolverRequest<Kind>): Promise<Answers[Kind]> {
  return askWorker("solver", question, MOST_WAITING);
}

/** `nextGuess`, off the server's thread. Rejects at once when too many are waiting. */
export function askForGuess(setup: CodeSetup, rows: readonly Row[]): Promise<Code> {
  return ask({ kind: "guess", setup, rows });
}

/** `reviewRound`, off the server's thread. */
export function askForReview(setup: CodeSetup, rows: readonly Row[]): Promise<GuessReview[]> {
  return ask({ kind: "review", setup, rows });
}
