import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { STALE } from "@/lib/play/game";
import { applyToGame } from "./apply";
import { questionOf, stageOf } from "./game";
import type { Stage, Together, TogetherEvent } from "./game";
import { isAtEnd, movedTo, placeAfter } from "./order";
import { TOGETHER } from "./plan";
import type { LedQuestion } from "./plan";
import type { Question, QuizSnapshot } from "@/lib/quiz/quiz";

/** A move in the running order. It names the step that it was made at. */
export type StepMove = { step: number } & (
  | { type: "next" | "back" | "skip" }
  | { type: "hold"; isPaused: boolean }
  /** The question's whole time, so that a repeat adds nothing. */
  | { type: "setTime"; totalMs: number }
);

/** What the rules are asked, once the server has added what only it knows. */
export type LeadMove =
  | (StepMove & { /** Those who tie for first place. */ tied?: string[] })
  | { type: "ask"; step: number; question: Question; dealt: LedQuestion; tied?: string[] }
  /** Facts about players, names and wordings, which the server has checked. */
  | { type: "note"; events: TogetherEvent[] };

type Decision = Result<TogetherEvent[]>;

function goTo(game: Together, to: number | undefined, now: number): Decision {
  return to === undefined ? refuse(STALE) : ok([movedTo(game, to, now)]);
}

/** Puts a question next, and goes on to it unless another is still being answered. */
function insert(
  game: Together,
  asked: Omit<Extract<TogetherEvent, { type: "inserted" }>, "type" | "to">,
  quizzes: QuizSnapshot[],
  now: number,
): Decision {
  const current = questionOf(game);
  const isBusy = current !== undefined && current.status !== "revealed";
  const isHeld = game.options.holdsReveals && !current?.tied;
  const comesFirst = (stage: Stage | undefined): boolean =>
    !!stage && questionOf(game, stage) === current && !(isHeld && stage.name === "reveal");
  let to = game.at + 1;
  while (isBusy && comesFirst(game.order[to])) to += 1;
  const event: TogetherEvent = { type: "inserted", to, ...asked };
  return ok(isBusy ? [event] : [event, movedTo(applyToGame(game, event, quizzes), to, now)]);
}

function next(game: Together, tied: string[], quizzes: QuizSnapshot[], now: number): Decision {
  const spare = game.questions[game.spareTieBreaks[0] ?? ""];
  if (spare && tied.length > 1 && isAtEnd(game))
    return insert(game, { dealt: spare.dealt, tied }, quizzes, now);
  return goTo(game, placeAfter(game, 1), now);
}

function skip(game: Together, quizzes: QuizSnapshot[], now: number): Decision {
  const question = questionOf(game);
  if (!question || question.status === "revealed") return refuse(STALE);
  const skipped: TogetherEvent = { type: "skipped", questionId: question.id };
  const after = applyToGame(game, skipped, quizzes);
  return ok([skipped, movedTo(after, placeAfter(after, 1) ?? game.at, now)]);
}

/** A question can lock itself while a move is on its way. That changes the meaning of only some. */
function isCurrent(game: Together, { type, step }: Exclude<LeadMove, { type: "note" }>): boolean {
  return step === game.step || (step === game.lockedFrom && ["skip", "hold", "ask"].includes(type));
}

/** `quizzes` must already hold any question that the move makes up. */
export function lead(
  game: Together,
  move: LeadMove,
  quizzes: QuizSnapshot[],
  now: number,
): Decision {
  if (move.type === "note") return move.events.length > 0 ? ok(move.events) : refuse(STALE);
  const stage = stageOf(game);
  if (!isCurrent(game, move) || stage.name === "podium") return refuse(STALE);
  switch (move.type) {
    case "next":
      return next(game, move.tied ?? [], quizzes, now);
    case "back":
      return goTo(game, placeAfter(game, -1), now);
    case "skip":
      return skip(game, quizzes, now);
    case "hold": {
      const isChange = move.isPaused !== (game.pausedAt !== undefined) && stage.name !== "lobby";
      return isChange
        ? ok([{ type: move.isPaused ? "paused" : "resumed", at: now }])
        : refuse(STALE);
    }
    case "setTime": {
      const ms = move.totalMs - (game.clock?.totalMs ?? Infinity);
      return stage.name === "asking" && ms > 0 ? ok([{ type: "timeAdded", ms }]) : refuse(STALE);
    }
    case "ask": {
      if (stage.name === "lobby") return refuse(STALE);
      const limit = TOGETHER.mostMadeUp;
      if (quizzes.length > game.roundNames.length + limit)
        return refuse("tooManyMadeUp", { limit });
      const { question, dealt, tied } = move;
      return insert(game, { dealt, question, tied }, quizzes, now);
    }
  }
}

/** A question locks when its time is up. Any other stage waits to be moved on by whoever next looks. */
export function dueInGame(game: Together, now: number): TogetherEvent[] {
  const { clock } = game;
  if (clock?.status !== "running" || now < clock.endsAt) return [];
  const locked = stageOf(game).name === "asking" ? placeAfter(game, 1) : undefined;
  return [locked === undefined ? { type: "ranOut" } : movedTo(game, locked, clock.endsAt)];
}

export function interruptedGame(game: Together, lastBeat: number): TogetherEvent[] {
  return game.clock?.status === "running" ? [{ type: "paused", at: lastBeat }] : [];
}
