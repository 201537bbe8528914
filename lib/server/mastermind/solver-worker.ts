import { parentPort } from "node:worker_threads";
import type { Code, CodeSetup, Row } from "@/lib/mastermind/code";
import { reviewRound } from "@/lib/mastermind/review";
import type { GuessReview } from "@/lib/mastermind/review";
import { nextGuess } from "@/lib/mastermind/solver";
import type { Reply } from "@/lib/server/worker-thread";

export interface Answers {
  guess: Code;
  review: GuessReview[];
}

export interface SolverRequest<Kind extends keyof Answers = keyof Answers> {
  kind: Kind;
  setup: CodeSetup;
  rows: readonly Row[];
}

function replyTo({ kind, setup, rows }: SolverRequest): Reply<Answers[keyof Answers]> {
  try {
    return { answer: kind === "guess" ? nextGuess(setup, rows) : reviewRound(setup, rows) };
  } catch (error) {
    return { error };
  }
}

parentPort?.on("message", (question: SolverRequest) => parentPort?.postMessage(replyTo(question)));
