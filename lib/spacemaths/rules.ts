import { ok, refuse } from "@/lib/common/result";
import { STALE } from "@/lib/play/game";
import type { Game } from "@/lib/play/game";
import { isTimed } from "./plan";
import { rightCount, RIGHT_PER_WAVE } from "./results";
import type { MissionSetup, MissionState, MissionPhase } from "./state";
import { viewMission } from "./view";
import type { MissionView } from "./view";

export const SUM_MS = 6000;
const ALIENS_PER_WAVE = 3;
/** A move repeated sooner than this is a double press, not a retry after a lost reply. */
const LOST_REPLY_MS = 1000;

export type MissionMove =
  /** With `inTime`, the page's own countdown had not run out, however late the move arrives. */
  | { type: "answer"; step: number; value: number; inTime?: boolean }
  | { type: "next"; step: number }
  | { type: "resume"; step: number }
  | { type: "endWave"; step: number; hits: number };

export type MissionEvent =
  /** With `inTime`, the answer cancels a time-out that came while it was on its way. */
  | { type: "answered"; value: number; inTime?: boolean }
  | { type: "timedOut" }
  | { type: "paused"; leftMs: number }
  | { type: "resumed"; at: number }
  | { type: "wentOn"; at: number }
  | { type: "waveEnded"; hits: number; at: number };

function eventFor({ phase }: MissionState, move: MissionMove, at: number): MissionEvent | false {
  switch (move.type) {
    case "answer": {
      const { value, inTime } = move;
      // An answer sent while the server was down arrives to find the clock paused, and counts.
      return ["asking", "paused"].includes(phase.name) && { type: "answered", value, inTime };
    }
    case "resume":
      return phase.name === "paused" && { type: "resumed", at };
    case "next":
      return phase.name === "marked" && { type: "wentOn", at };
    case "endWave": {
      const hits = Math.min(move.hits, ALIENS_PER_WAVE);
      return phase.name === "wave" && { type: "waveEnded", hits, at };
    }
  }
}

/** Whether the move that started the clock is being retried, so the page never got the sum. */
function showsSumWasLost({ phase, step }: MissionState, move: MissionMove, now: number): boolean {
  if (phase.name !== "asking" || move.type === "answer") return false;
  if (move.step !== (move.type === "resume" ? step : step - 1)) return false;
  if (phase.deadline === undefined) return phase.tries[0] === "late";
  return phase.deadline - now <= SUM_MS - LOST_REPLY_MS;
}

function answer(state: MissionState, value: number, inTime = false): MissionState {
  const sum = state.setup.sums[state.attempts.length];
  if (!sum) throw new Error("There is no sum left to answer.");
  const earlier = state.phase.name === "asking" ? state.phase.tries : [];
  const tries = [...earlier.filter((one) => !(inTime && one === "late")), value];
  const step = state.step + 1;
  if (value !== sum.answer && tries.length === 1)
    return { ...state, step, phase: { name: "asking", tries } };
  const attempt = { sum, tries };
  const attempts = [...state.attempts, attempt];
  return { ...state, step, attempts, phase: { name: "marked", attempt } };
}

function phaseAfter({ setup, attempts, waves }: MissionState, at: number): MissionPhase {
  if (rightCount(attempts) >= (waves.length + 1) * RIGHT_PER_WAVE) return { name: "wave" };
  if (attempts.length === setup.sums.length) return { name: "finished", at };
  return { name: "asking", tries: [], deadline: isTimed(setup.plan) ? at + SUM_MS : undefined };
}

function goOn(state: MissionState, at: number): MissionState {
  return { ...state, step: state.step + 1, phase: phaseAfter(state, at) };
}

function deadlineOf({ phase }: MissionState): number | undefined {
  return phase.name === "asking" ? phase.deadline : undefined;
}

export const missionRules: Game<
  MissionSetup,
  MissionState,
  MissionMove,
  MissionEvent,
  MissionView
> = {
  start: (setup) => ({
    setup,
    step: 0,
    phase: isTimed(setup.plan) ? { name: "paused", leftMs: SUM_MS } : { name: "asking", tries: [] },
    attempts: [],
    waves: [],
  }),

  decide(state, move, role, now) {
    if (role !== "player") return refuse(STALE);
    if (showsSumWasLost(state, move, now)) return ok([{ type: "paused", leftMs: SUM_MS }]);
    const event = move.step === state.step && eventFor(state, move, now);
    return event ? ok([event]) : refuse(STALE);
  },

  due: (state, now) => (now >= (deadlineOf(state) ?? Infinity) ? [{ type: "timedOut" }] : []),

  interrupted(state, lastBeat) {
    const deadline = deadlineOf(state);
    if (deadline === undefined) return [];
    if (deadline <= lastBeat) return [{ type: "timedOut" }];
    return [{ type: "paused", leftMs: Math.min(SUM_MS, deadline - lastBeat) }];
  },

  apply(state, event) {
    switch (event.type) {
      case "answered":
        return answer(state, event.value, event.inTime);
      case "timedOut":
        return { ...state, phase: { name: "asking", tries: ["late"] } };
      case "paused":
        return { ...state, phase: { name: "paused", leftMs: event.leftMs } };
      case "resumed": {
        if (state.phase.name !== "paused") return state;
        const deadline = event.at + state.phase.leftMs;
        return { ...state, phase: { name: "asking", tries: [], deadline } };
      }
      case "wentOn":
        return goOn(state, event.at);
      case "waveEnded":
        return goOn({ ...state, waves: [...state.waves, event.hits] }, event.at);
    }
  },

  view: (state, _role, now) => viewMission(state, now),

  standing(state) {
    if (state.phase.name === "finished") return "finished";
    return deadlineOf(state) === undefined ? "waiting" : "running";
  },
};
