import { STALE } from "@/lib/play/game";
import type { Game } from "@/lib/play/game";
import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import type { Judge } from "@/lib/judge/verdict";
import type { Marking, QuizSnapshot } from "@/lib/quiz/quiz";
import { applyToRound } from "@/lib/play/round/apply";
import { decideInRound, dueInRound, interruptRound, remarkRound } from "@/lib/play/round/moves";
import type { RoundMove } from "@/lib/play/round/moves";
import { isTicking, isUnderWay, msLeft, startRound } from "@/lib/play/round/round";
import type { Round, RoundEvent, RoundSetup } from "@/lib/play/round/round";
import { viewRound } from "@/lib/play/round/view";
import type { RoundView } from "@/lib/play/round/view";
import { ROOM } from "@/lib/school/room/settings";

export interface AttemptSetup {
  round: RoundSetup;
  quizzes: QuizSnapshot[];
}

/** One pupil's go at a room's questions. */
export interface Attempt {
  round: Round;
  /** The room's marking, to which the round returns when an allowance is taken away. */
  usualMarking: Marking;
  hasExtraTime: boolean;
  /** Clock time that passed while the pupil was out of touch, and has not been given back. */
  offlineMs: number;
  /** How much of the clock was used when they were last heard of, if they are out of touch now. */
  silentSinceMs: number | undefined;
}

export interface Allowances {
  extraTime: boolean;
  forgiving: boolean;
}

export type PupilAttemptMove =
  Extract<RoundMove, { type: "answer" | "choose" | "pass" | "resume" }> | { type: "handIn" };

export type AttemptMove =
  | RoundMove
  | { type: "handIn" }
  | { type: "close" }
  | { type: "addTime"; ms: number }
  | ({ type: "allow" } & Allowances)
  | { type: "noteOffline"; ms: number }
  | { type: "noteSilence"; usedMs: number }
  | { type: "giveBack" };

export type AttemptEvent =
  | RoundEvent
  | { type: "extraTimeSet"; hasExtraTime: boolean }
  | { type: "offlineSet"; offlineMs: number }
  | { type: "fellSilent"; usedMs: number };

const PUPILS_MAY: AttemptMove["type"][] = ["answer", "choose", "pass", "resume", "handIn"];

/** How much of its time a round has used. It stands still while paused, and after the buzzer. */
export function usedMs(round: Round, now: number): number {
  return round.seconds === null ? 0 : round.allowedMs - Math.max(0, msLeft(round, now));
}

/** Whether more time would be of any use. */
export function wantsTime(round: Round): boolean {
  const { clock, seconds } = round;
  return seconds !== null && (clock.status !== "over" || clock.reason === "time");
}

function allow(attempt: Attempt, allowed: Allowances, judge: Judge): AttemptEvent[] {
  const { round, usualMarking, hasExtraTime } = attempt;
  const remarks = remarkRound(round, allowed.forgiving ? "forgiving" : usualMarking, judge);
  if (allowed.extraTime === hasExtraTime || !wantsTime(round)) return remarks;
  // Time that is spent cannot be taken back, and must not be given twice.
  if (hasExtraTime && round.clock.status === "over") return remarks;
  const ms = (round.seconds ?? 0) * 1000 * (ROOM.extraTime - 1) * (hasExtraTime ? -1 : 1);
  return [
    ...remarks,
    { type: "extraTimeSet", hasExtraTime: !hasExtraTime },
    { type: "timeAdded", ms },
  ];
}

function decide(
  attempt: Attempt,
  move: AttemptMove,
  now: number,
  judge: Judge,
): Result<AttemptEvent[]> {
  const { round, offlineMs } = attempt;
  switch (move.type) {
    case "handIn":
    case "close": {
      const reason = move.type === "close" ? "closed" : "handedIn";
      return ok(isUnderWay(round) ? [{ type: "ended", reason }] : []);
    }
    case "addTime":
      return ok(wantsTime(round) ? [{ type: "timeAdded", ms: move.ms }] : []);
    case "allow":
      return ok(allow(attempt, move, judge));
    case "noteOffline":
      return ok([{ type: "offlineSet", offlineMs: offlineMs + (wantsTime(round) ? move.ms : 0) }]);
    case "noteSilence":
      if (attempt.silentSinceMs !== undefined) return refuse(STALE);
      return ok([{ type: "fellSilent", usedMs: move.usedMs }]);
    case "giveBack":
      if (offlineMs === 0 || !wantsTime(round)) return refuse(STALE);
      return ok([
        { type: "timeAdded", ms: offlineMs },
        { type: "offlineSet", offlineMs: 0 },
      ]);
    default:
      return decideInRound(round, move, now, judge);
  }
}

function apply(attempt: Attempt, event: AttemptEvent): Attempt {
  if (event.type === "extraTimeSet") return { ...attempt, hasExtraTime: event.hasExtraTime };
  if (event.type === "fellSilent") return { ...attempt, silentSinceMs: event.usedMs };
  if (event.type === "offlineSet")
    return { ...attempt, offlineMs: event.offlineMs, silentSinceMs: undefined };
  return { ...attempt, round: applyToRound(attempt.round, event) };
}

/** How far it has come and the question on screen, and nothing of how it is going. */
export function viewAttempt({ round }: Attempt, now: number): RoundView {
  const view = viewRound(round, now);
  const blind = { score: 0, previous: view.previous === "passed" ? view.previous : undefined };
  return view.status === "over" ? { ...view, ...blind, revealed: [] } : { ...view, ...blind };
}

export function attemptRules(
  judge: Judge,
): Game<AttemptSetup, Attempt, AttemptMove, AttemptEvent, RoundView> {
  return {
    start: ({ round, quizzes }) => ({
      round: startRound(round, quizzes),
      usualMarking: round.marking,
      hasExtraTime: false,
      offlineMs: 0,
      silentSinceMs: undefined,
    }),
    decide: (attempt, move, role, now) =>
      role === "host" || (role === "player" && PUPILS_MAY.includes(move.type))
        ? decide(attempt, move, now, judge)
        : refuse(STALE),
    due: ({ round }, now) => dueInRound(round, now),
    interrupted: ({ round }, lastBeat) => interruptRound(round, lastBeat),
    apply,
    view: (attempt, _role, now) => viewAttempt(attempt, now),
    standing({ round }) {
      if (round.clock.status === "over") return "finished";
      return isTicking(round) ? "running" : "waiting";
    },
  };
}
