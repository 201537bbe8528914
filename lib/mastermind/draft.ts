import { HOLES } from "./code";
import type { Code } from "./code";

/** The row being filled. Only the browser holds it. */
export interface Draft {
  /** Null for an empty hole. */
  pegs: (number | null)[];
  held: boolean[];
  /** The hole and the colour that are marked as selected. */
  hole: number;
  colour: number;
}

export const EMPTY_DRAFT: Draft = {
  pegs: Array.from({ length: HOLES }, () => null),
  held: Array.from({ length: HOLES }, () => false),
  hole: 0,
  colour: 0,
};

export function guessIn({ pegs }: Draft): Code | undefined {
  return pegs.every((peg) => peg !== null) ? pegs : undefined;
}

export function goToHole(draft: Draft, hole: number): Draft {
  const wrapped = (hole + HOLES) % HOLES;
  return { ...draft, hole: wrapped, colour: draft.pegs[wrapped] ?? draft.colour };
}

export function putInHole(draft: Draft, hole: number, colour: number): Draft {
  return { ...draft, pegs: draft.pegs.with(hole, colour), hole, colour };
}

/** The first press fills an empty hole with the marked colour. Later ones step through the bar. */
export function stepColour(draft: Draft, by: number, colours: number): Draft {
  const isEmpty = draft.pegs[draft.hole] === null;
  return putInHole(
    draft,
    draft.hole,
    isEmpty ? draft.colour : (draft.colour + by + colours) % colours,
  );
}

/** Fills the marked hole, and marks the next empty one if there is one. */
export function fillAndMoveOn(draft: Draft, colour: number): Draft {
  const filled = putInHole(draft, draft.hole, colour);
  const onwards = filled.pegs.map((_, step) => (draft.hole + step) % HOLES);
  return { ...filled, hole: onwards.find((hole) => filled.pegs[hole] === null) ?? draft.hole };
}

/** Empties the marked hole, or if that is empty the one before, as Backspace does in a text. */
export function takeBack(draft: Draft): Draft {
  const hole = draft.pegs[draft.hole] === null ? Math.max(0, draft.hole - 1) : draft.hole;
  return { ...draft, hole, pegs: draft.pegs.with(hole, null) };
}

export function swapHoles(draft: Draft, from: number, to: number): Draft {
  const pegs = draft.pegs.with(from, draft.pegs[to] ?? null).with(to, draft.pegs[from] ?? null);
  return goToHole({ ...draft, pegs }, to);
}

export function setHeld(draft: Draft, hole: number, held: boolean): Draft {
  return { ...draft, held: draft.held.with(hole, held) };
}

/** The row after this one, into which the held colours carry. */
export function nextDraft(draft: Draft): Draft {
  const pegs = draft.pegs.map((peg, hole) => (draft.held[hole] ? peg : null));
  return { ...draft, pegs, hole: Math.max(0, pegs.indexOf(null)) };
}
