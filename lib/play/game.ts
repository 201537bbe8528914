import type { Refusal, Result } from "@/lib/common/result";

/** A `player` moves, a `host` also sees answers early, and a `screen` only watches. */
export type Role = "player" | "host" | "screen";

/** `running` while a clock is going that a stop of the server should not run down. */
export type Standing = "waiting" | "running" | "finished";

/** The refusal of a move whose step has passed. The sender just gets the current view. */
export const STALE = "stale";

/** The rules of one game. Every function is pure: the time is passed in. */
export interface Game<Setup, State, Move, Event, View> {
  start(setup: Setup): State;
  decide(state: State, move: Move, role: Role, now: number): Result<Event[]>;
  /** What time alone has brought about. */
  due(state: State, now: number): Event[];
  /** What follows from the server having stopped at `lastBeat`. */
  interrupted(state: State, lastBeat: number): Event[];
  apply(state: State, event: Event): State;
  /** All that a browser gets, so it holds no secret before its reveal. */
  view(state: State, role: Role, now: number): View;
  standing(state: State): Standing;
}

/** What the server answers to a look at a play, or a move in it. */
export interface Seen<View> {
  /** The number of events so far, by which the page tells a newer view from an older. */
  version: number;
  view: View;
  refusal?: Refusal;
}
