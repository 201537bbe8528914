import type { Code, Row } from "./code";
import type { BoardSetup } from "./setup";

export interface MastermindSetup extends BoardSetup {
  code: Code;
  startedAt: number;
}

/** A round that was `left` for a new game does not reveal its code, which may be played again. */
export const ENDINGS = ["won", "shown", "outOfAttempts", "left"] as const;
export type Ending = (typeof ENDINGS)[number];

export interface MastermindState {
  setup: MastermindSetup;
  rows: Row[];
  coach: boolean;
  /** The coach has been on at some time, so the round sets no record. */
  coached: boolean;
  end: { how: Ending; at: number } | undefined;
}
