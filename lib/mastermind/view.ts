import { codesLeft, fits } from "./code";
import type { Code, Row } from "./code";
import { boardSetupOf } from "./setup";
import type { BoardSetup } from "./setup";
import type { Ending, MastermindState } from "./state";

export interface NumberedRow extends Row {
  /** Counts from 1. */
  number: number;
}

export interface CoachView {
  codesLeft: number;
  /** The earlier row that the latest guess contradicts, even one that has left the board. */
  contradicted?: number;
}

export interface BoardView {
  setup: BoardSetup;
  attempts: number;
  /** The rows still on the board, or all of them once the round is over. */
  rows: NumberedRow[];
  elapsedMs: number;
  coached: boolean;
  coach?: CoachView;
  ending?: Ending;
  code?: Code;
}

/** The first row whose pegs rule this guess out as the code. */
export function rowContradictedBy(guess: Code, rows: NumberedRow[]): number | undefined {
  return rows.find((row) => !fits(guess, row))?.number;
}

export function elapsedMs({ setup, end }: MastermindState, now: number): number {
  return Math.max(0, (end?.at ?? now) - setup.startedAt);
}

function coachView({ setup }: MastermindState, rows: NumberedRow[]): CoachView {
  const latest = rows.at(-1);
  return {
    codesLeft: codesLeft(setup, rows).length,
    contradicted: latest && rowContradictedBy(latest.guess, rows.slice(0, -1)),
  };
}

export function viewBoard(state: MastermindState, now: number): BoardView {
  const { setup, end, coach, coached } = state;
  const rows = state.rows.map((row, at) => ({ ...row, number: at + 1 }));
  const always = {
    setup: boardSetupOf(setup),
    attempts: rows.length,
    elapsedMs: elapsedMs(state, now),
    coached,
  };
  if (end)
    return { ...always, rows, ending: end.how, code: end.how === "left" ? undefined : setup.code };
  // One row of the board is the one being filled.
  return {
    ...always,
    rows: rows.slice(1 - setup.rows),
    coach: coach ? coachView(state, rows) : undefined,
  };
}
