import type { Picture } from "@/lib/quiz/picture";
import type { Question } from "@/lib/quiz/quiz";
import { msLeft, passesOf, scoreOf } from "./round";
import type { EndReason, Outcome, PauseCause, Round } from "./round";

/** A question that is done with, and may therefore be shown with its answer. */
export interface Revealed {
  text: string;
  /** Empty, like the note, in a room where it could still earn marks. */
  answer: string;
  note: string;
  picture?: Picture;
  language: string;
  outcome: Outcome;
}

export interface OpenQuestion {
  text: string;
  language: string;
  picture?: Picture;
  choices?: string[];
}

/** What a question master needs in order to rule on the open question. */
export type Crib = Pick<Question, "answer" | "keywords" | "note">;

interface Progress {
  /** The number of the current question, from 0. */
  step: number;
  score: number;
  passes: number;
  passLimit: number | null;
  /** Null without a clock. */
  msLeft: number | null;
  /** How the previous question went. A passed one keeps its answer until the round is over. */
  previous?: Revealed | "passed";
}

export type RoundView = Progress &
  (
    | { status: "waiting" }
    | { status: "running"; question: OpenQuestion }
    | { status: "paused"; cause: PauseCause }
    | { status: "over"; reason: EndReason; revealed: Revealed[] }
  );

/** Every question that was asked. Only for a round that is over. */
export function revealAll({ questions, outcomes }: Round): Revealed[] {
  return questions.flatMap(({ text, answer, note, picture, quiz }, step) => {
    const outcome = outcomes[step];
    return outcome ? [{ text, answer, note, picture, language: quiz.language, outcome }] : [];
  });
}

/** For a host's eyes alone. */
export function cribOf({ clock, questions, outcomes }: Round): Crib | undefined {
  const open = clock.status === "running" ? questions[outcomes.length] : undefined;
  return open && { answer: open.answer, keywords: open.keywords, note: open.note };
}

export function viewRound(round: Round, now: number): RoundView {
  const { clock, outcomes, questions, passLimit } = round;
  const revealed = revealAll(round);
  const previous = revealed.at(-1);
  const progress: Progress = {
    step: outcomes.length,
    score: scoreOf(round),
    passes: passesOf(round),
    passLimit,
    msLeft: round.seconds === null ? null : msLeft(round, now),
    previous: previous?.outcome.kind === "passed" ? "passed" : previous,
  };
  switch (clock.status) {
    case "waiting":
      return { ...progress, status: "waiting" };
    case "paused":
      return { ...progress, status: "paused", cause: clock.cause };
    case "over":
      return { ...progress, status: "over", reason: clock.reason, revealed };
    case "running": {
      const current = questions[outcomes.length];
      if (!current) throw new Error("A running round has run out of questions.");
      const { text, picture, choices, quiz } = current;
      return {
        ...progress,
        status: "running",
        question: { text, language: quiz.language, picture, choices },
      };
    }
  }
}
