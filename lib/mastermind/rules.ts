import { randomBelow, shuffled } from "@/lib/common/random";
import type { Random } from "@/lib/common/random";
import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { STALE } from "@/lib/play/game";
import type { Game } from "@/lib/play/game";
import { HOLES, isCode, pegsFor } from "./code";
import type { Code, CodeSetup, Row } from "./code";
import { MOST_ATTEMPTS } from "./setup";
import type { Ending, MastermindSetup, MastermindState } from "./state";
import { viewBoard } from "./view";
import type { BoardView } from "./view";

export type MastermindMove =
  /** `elapsedMs` is what the page's clock showed, since the move may be held up on its way. */
  | { type: "guess"; attempt: number; guess: Code; elapsedMs?: number }
  | { type: "coach"; on: boolean }
  | { type: "showCode" }
  | { type: "leave" };

export type MastermindEvent =
  | ({ type: "guessed" } & Row)
  | { type: "coachSwitched"; on: boolean }
  | { type: "ended"; how: Ending; at: number };

export function dealCode({ colours, duplicates }: CodeSetup, random: Random): Code {
  if (duplicates) return Array.from({ length: HOLES }, () => randomBelow(colours, random));
  const all = Array.from({ length: colours }, (_, colour) => colour);
  return shuffled(all, random).slice(0, HOLES);
}

function decideGuess(
  { setup, rows }: MastermindState,
  { guess, elapsedMs = Infinity }: Extract<MastermindMove, { type: "guess" }>,
  now: number,
): Result<MastermindEvent[]> {
  if (!isCode(guess, { colours: setup.colours, duplicates: true })) return refuse("notAGuess");
  const at = Math.min(now, setup.startedAt + elapsedMs);
  const pegs = pegsFor(guess, setup.code);
  const guessed: MastermindEvent = { type: "guessed", guess, ...pegs };
  if (pegs.black === HOLES) return ok([guessed, { type: "ended", how: "won", at }]);
  if (rows.length + 1 < MOST_ATTEMPTS) return ok([guessed]);
  return ok([guessed, { type: "ended", how: "outOfAttempts", at }]);
}

function decide(
  state: MastermindState,
  move: MastermindMove,
  now: number,
): Result<MastermindEvent[]> {
  if (state.end) return refuse(STALE);
  switch (move.type) {
    case "guess":
      return move.attempt === state.rows.length ? decideGuess(state, move, now) : refuse(STALE);
    case "coach":
      return move.on === state.coach ? refuse(STALE) : ok([{ type: "coachSwitched", on: move.on }]);
    case "showCode":
      return ok([{ type: "ended", how: "shown", at: now }]);
    case "leave":
      return ok([{ type: "ended", how: "left", at: now }]);
  }
}

function apply(state: MastermindState, event: MastermindEvent): MastermindState {
  switch (event.type) {
    case "guessed": {
      const { guess, black, white } = event;
      return { ...state, rows: [...state.rows, { guess, black, white }] };
    }
    case "coachSwitched":
      return { ...state, coach: event.on, coached: state.coached || event.on };
    case "ended":
      return { ...state, end: { how: event.how, at: event.at } };
  }
}

export const mastermindRules: Game<
  MastermindSetup,
  MastermindState,
  MastermindMove,
  MastermindEvent,
  BoardView
> = {
  start: (setup) => ({ setup, rows: [], coach: false, coached: false, end: undefined }),
  decide: (state, move, role, now) =>
    role === "screen" ? refuse("onlyWatching") : decide(state, move, now),
  // The clock only counts up, so nothing falls due and an interruption needs no pause.
  due: () => [],
  interrupted: () => [],
  apply,
  view: (state, _role, now) => viewBoard(state, now),
  standing: ({ end }) => (end ? "finished" : "waiting"),
};
