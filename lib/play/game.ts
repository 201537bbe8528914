import type { Refusal, Result } from "@/lib/common/result";

/** A `player` moves, a `host` also sees answers early, and a `screen` only watches. */
export type Role = "player" | "host" | "screen";

/** A play is `running` while it has a clock that must be paused if the server stops. */
export type Standing = "waiting" | "running" | "finished";

/** The refusal of a move whose step has passed. The sender just gets the current view. */
export const STALE = "stale";

/** The rules of one game. Every function is pure: the time is passed in. */
export interface Game<Setup, State, Move, Event, View> {
  start(setup: Setup): State;
  decide(state: State, move: Move, role: Role, now: number): Result<Event[]>;
  /** The events that the passing of time has caused, such as a round running out. */
  due(state: State, now: number): Event[];
  /** The events to add when the server has been stopped since `lastBeat`, such as a pause. */
  interrupted(state: State, lastBeat: number): Event[];
  apply(state: State, event: Event): State;
  /** All that a browser gets, so it must hold no answer before that is revealed. */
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
