import type { Colour } from "./calls";
import { wantedNow } from "./rules";
import type { SimonState } from "./rules";

/** Where the page is between one move and the next. */
export type TurnPhase =
  | { name: "paused" | "ready" | "verdict" | "over" }
  | { name: "showing"; at: number; lit: boolean }
  /** `mayBeAhead` if a double tap may have counted as two presses of the latest pad. */
  | { name: "answering"; presses: Colour[]; mayBeAhead?: boolean };

/** A phase to go to, or the presses with which the turn ends. */
export type NextPhase = TurnPhase | { name: "played"; presses: Colour[] };

const PRESS_MS = 3000;
/** The same pad again within this time may be a double tap. */
const DOUBLE_TAP_MS = 300;
const READY_MS = 1200;
/** How long a verdict shows. Listen's is longer, so that a double tap misses the next call. */
const VERDICT_MS = { repeat: 900, listen: 1400, miss: 2400 };
/** The time from one flash to the next. `least` keeps to fewer than three flashes a second. */
const BEAT_MS = { first: 800, less: 35, least: 350 };
const LIT_SHARE = 0.7;
/** How Listen speeds up each turn. `least` leaves time for "Simon says yellow" to be spoken. */
const CALL_MS = { less: 60, least: 1500 };

const ANSWERING: TurnPhase = { name: "answering", presses: [] };

export function flashMs(turn: number): { lit: number; dark: number } {
  const beat = Math.max(BEAT_MS.least, BEAT_MS.first - turn * BEAT_MS.less);
  const lit = Math.round(beat * LIT_SHARE);
  return { lit, dark: beat - lit };
}

/** How long Simon waits for a press. A call that needs no press times out even in untimed games. */
export function pressMs(state: SimonState): number | undefined {
  const { mode, timed } = state.setup;
  if (!timed) return wantedNow(state).length === 0 ? PRESS_MS : undefined;
  if (mode === "repeat") return PRESS_MS;
  return Math.max(CALL_MS.least, PRESS_MS - state.turn * CALL_MS.less);
}

/** What comes next if nothing is pressed, and how soon. */
export function afterWaiting(
  state: SimonState,
  phase: TurnPhase,
): { ms: number; step: NextPhase } | undefined {
  const opening: TurnPhase =
    state.setup.mode === "repeat" ? { name: "showing", at: 0, lit: true } : ANSWERING;
  switch (phase.name) {
    case "ready":
      return { ms: READY_MS, step: opening };
    case "verdict":
      return {
        ms: VERDICT_MS[state.miss ? "miss" : state.setup.mode],
        step: state.ending ? { name: "over" } : opening,
      };
    case "showing": {
      const { lit, dark } = flashMs(state.turn);
      if (!phase.lit) return { ms: dark, step: { ...phase, at: phase.at + 1, lit: true } };
      return { ms: lit, step: phase.at === state.turn ? ANSWERING : { ...phase, lit: false } };
    }
    case "answering": {
      const ms = pressMs(state);
      return ms === undefined ? undefined : { ms, step: { ...phase, name: "played" } };
    }
    default:
      return undefined;
  }
}

/**
 * What a press leads to, if the pads take presses now. One during the last flash counts too.
 * A double tap counts twice where the sequence wants that, and is never a miss.
 */
export function afterPress(
  state: SimonState,
  phase: TurnPhase,
  colour: Colour,
  msSinceLastPress: number,
): NextPhase | undefined {
  const isEager = phase.name === "showing" && phase.at === state.turn;
  if (phase.name !== "answering" && !isEager) return undefined;
  const presses = phase.name === "answering" ? [...phase.presses, colour] : [colour];
  const wanted = wantedNow(state);
  const isRight = colour === wanted[presses.length - 1];
  const isPadAgain = phase.name === "answering" && colour === phase.presses.at(-1);
  const mayBeDouble = isPadAgain && (phase.mayBeAhead || msSinceLastPress < DOUBLE_TAP_MS);
  if (!isRight && mayBeDouble) return undefined;
  if (!isRight || presses.length === wanted.length) return { name: "played", presses };
  return { name: "answering", presses, mayBeAhead: mayBeDouble };
}
