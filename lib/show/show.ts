import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import type { Judge } from "@/lib/judge/verdict";
import { STALE } from "@/lib/play/game";
import type { Game, Standing } from "@/lib/play/game";
import { markScript } from "@/lib/play/marks/marking";
import { isWaiting } from "@/lib/play/marks/waiting";
import { applyToRound } from "@/lib/play/round/apply";
import { encountersIn } from "@/lib/play/round/encounters";
import type { Encounter } from "@/lib/play/round/encounters";
import { decideInRound, dueInRound, interruptRound } from "@/lib/play/round/moves";
import type { RoundMove } from "@/lib/play/round/moves";
import { startRound } from "@/lib/play/round/round";
import type { Round, RoundEvent, RoundSetup, StoredRoundEvent } from "@/lib/play/round/round";
import type { QuizSnapshot } from "@/lib/quiz/quiz";
import { controllingRole } from "./setup/plan";
import type { SeatedPlan } from "./setup/plan";
import { stageOf } from "./stage";
import type { ShowState } from "./stage";
import { viewShow } from "./view";
import type { ShowView } from "./view";

export interface ShowSetup {
  /** What was asked for, kept for "Play again". */
  plan: SeatedPlan;
  quizzes: QuizSnapshot[];
  /** Every contender's special subject in order, then every contender's general knowledge. */
  rounds: RoundSetup[];
}

export type ShowMove =
  { type: "round"; round: number; move: RoundMove } | { type: "moveOn"; step: number };

export type ShowEvent =
  { type: "round"; round: number; event: StoredRoundEvent } | { type: "movedOn" };

function inRound(round: number, events: RoundEvent[]): ShowEvent[] {
  return events.map((event) => ({ type: "round", round, event }));
}

function inEveryRound(state: ShowState, eventsOf: (round: Round) => RoundEvent[]): ShowEvent[] {
  return state.rounds.flatMap((round, index) => inRound(index, eventsOf(round)));
}

/** A round's score stands once it is over and the players have decided its close answers. */
function scoreStands(round: Round): boolean {
  return round.clock.status === "over" && !markScript(round).some(isWaiting);
}

function decide(state: ShowState, move: ShowMove, now: number, judge: Judge): Result<ShowEvent[]> {
  const stage = stageOf(state);
  if (move.type === "moveOn") {
    const mayMoveOn =
      stage.kind === "scoreboard" || (stage.kind === "round" && scoreStands(stage.round));
    return mayMoveOn && move.step === state.step ? ok([{ type: "movedOn" }]) : refuse(STALE);
  }
  const round = state.rounds[move.round];
  const isCalled = stage.kind === "round" && stage.index === move.round;
  if (!round || (round.clock.status === "waiting" && !isCalled)) return refuse(STALE);
  const decided = decideInRound(round, move.move, now, judge);
  return decided.ok ? ok(inRound(move.round, decided.value)) : decided;
}

function apply(state: ShowState, event: ShowEvent): ShowState {
  if (event.type === "movedOn") return { ...state, step: state.step + 1 };
  const rounds = state.rounds.map((round, index) =>
    index === event.round ? applyToRound(round, event.event) : round,
  );
  return { ...state, rounds };
}

function standing(state: ShowState): Standing {
  const stage = stageOf(state);
  if (stage.kind === "finished") return "finished";
  return stage.kind === "round" && stage.round.clock.status === "running" ? "running" : "waiting";
}

export function encountersInShow({ plan, rounds }: ShowState): Encounter[] {
  const playerIds = plan.contenders.map(({ playerId }) => playerId);
  return rounds.flatMap((round, index) => {
    const seat = index % playerIds.length;
    return encountersIn(round, playerIds[seat] ?? "", playerIds.toSpliced(seat, 1));
  });
}

export function showRules(judge: Judge): Game<ShowSetup, ShowState, ShowMove, ShowEvent, ShowView> {
  return {
    start: ({ plan, quizzes, rounds }) => ({
      plan,
      rounds: rounds.map((round) => startRound(round, quizzes)),
      step: 0,
    }),
    decide: (state, move, role, now) =>
      role === controllingRole(state.plan)
        ? decide(state, move, now, judge)
        : refuse("onlyWatching"),
    due: (state, now) => inEveryRound(state, (round) => dueInRound(round, now)),
    interrupted: (state, lastBeat) =>
      inEveryRound(state, (round) => interruptRound(round, lastBeat)),
    apply,
    view: viewShow,
    standing,
  };
}
