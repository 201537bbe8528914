import { ok, refuse } from "@/lib/common/result";
import { STALE } from "@/lib/play/game";
import type { Game } from "@/lib/play/game";
import { dealCalls } from "./calls";
import type { Call, Colour } from "./calls";
import type { Mode, Settings } from "./settings";

export interface SimonSetup extends Settings {
  /** The sequence is dealt from this, because an endless one cannot be stored. */
  seed: number;
}

/** Even an endless game is won at this length, since each turn of Repeat stores every press. */
export const LONGEST = 1000;

export const LIVES: Record<Mode, number> = { repeat: 1, listen: 3 };

/** No `wanted` means that Simon had not said it. No `pressed` means that the time ran out. */
interface Miss {
  wanted?: Colour;
  pressed?: Colour;
}

export interface SimonState {
  setup: SimonSetup;
  /** The number of turns played. */
  turn: number;
  /** The number of turns got right, which in Repeat is the longest sequence repeated. */
  length: number;
  lives: number;
  /** What went wrong in the latest turn, if anything did. */
  miss?: Miss;
  ending?: "won" | "lost" | "left";
}

/** A turn with too few presses is one whose time ran out. */
export type SimonMove = { type: "turn"; turn: number; presses: Colour[] } | { type: "leave" };
export type SimonEvent = { type: "played"; presses: Colour[]; miss?: Miss } | { type: "left" };

/** What Simon shows or calls in the coming turn. */
export function callsNow({ setup, turn }: SimonState): Call[] {
  const calls = dealCalls(setup.seed, turn + 1);
  return setup.mode === "repeat" ? calls : calls.slice(-1);
}

export function wantedNow(state: SimonState): Colour[] {
  return callsNow(state)
    .filter(({ simonSays }) => simonSays || state.setup.mode === "repeat")
    .map(({ colour }) => colour);
}

function missIn(presses: Colour[], wanted: Colour[]): Miss | undefined {
  for (let at = 0; at < Math.max(presses.length, wanted.length); at++) {
    if (presses[at] !== wanted[at]) return { wanted: wanted[at], pressed: presses[at] };
  }
  return undefined;
}

/** The view is the whole state, so that the page can show the next call without the server. */
export const simonRules: Game<SimonSetup, SimonState, SimonMove, SimonEvent, SimonState> = {
  start: (setup) => ({ setup, turn: 0, length: 0, lives: LIVES[setup.mode] }),
  decide(state, move, role) {
    if (state.ending || role !== "player") return refuse(STALE);
    if (move.type === "leave") return ok([{ type: "left" }]);
    if (move.turn !== state.turn) return refuse(STALE);
    const wanted = wantedNow(state);
    // One press too many is a miss already, and the rest need not be stored.
    const presses = move.presses.slice(0, wanted.length + 1);
    return ok([{ type: "played", presses, miss: missIn(presses, wanted) }]);
  },
  due: () => [],
  interrupted: () => [],
  apply(state, event) {
    if (event.type === "left") return { ...state, ending: "left" };
    const { miss } = event;
    const length = state.length + (miss ? 0 : 1);
    const lives = state.lives - (miss ? 1 : 0);
    const ending =
      lives === 0 ? "lost" : length === state.setup.goal || length === LONGEST ? "won" : undefined;
    return { ...state, turn: state.turn + 1, length, lives, miss, ending };
  },
  view: (state) => state,
  standing: (state) => (state.ending ? "finished" : "waiting"),
};

/** How the game will stand once the server has judged these moves. */
export function afterMoves(state: SimonState, moves: SimonMove[]): SimonState {
  return moves.reduce((so, move) => {
    const decided = simonRules.decide(so, move, "player", 0);
    return decided.ok ? decided.value.reduce(simonRules.apply, so) : so;
  }, state);
}
