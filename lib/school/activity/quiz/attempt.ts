import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import type { Judge } from "@/lib/judge/verdict";
import { STALE } from "@/lib/play/game";
import type { Game, Role } from "@/lib/play/game";
import { applyToRound } from "@/lib/play/round/apply";
import { changeMarking, decideInRound, dueInRound, interruptRound } from "@/lib/play/round/moves";
import type { RoundMove } from "@/lib/play/round/moves";
import { isTicking, isUnderWay, startRound } from "@/lib/play/round/round";
import type { Round, RoundSetup, StoredRoundEvent } from "@/lib/play/round/round";
import type { Marking, QuizSnapshot } from "@/lib/quiz/quiz";
import type { AttemptClock, Order } from "@/lib/school/activity/activity";
import { ROOM } from "@/lib/school/room/settings";

export interface AttemptSetup {
  round: RoundSetup;
  quizzes: QuizSnapshot[];
}

/** One pupil's go at a room's questions. */
export interface QuizAttempt extends Pick<AttemptClock, "offlineMs" | "silentSinceMs"> {
  round: Round;
  /** The room's marking, to which the round returns when an allowance is taken away. */
  usualMarking: Marking;
  hasExtraTime: boolean;
}

export type PupilAttemptMove =
  Extract<RoundMove, { type: "answer" | "choose" | "pass" | "resume" }> | { type: "handIn" };

interface Ordered {
  type: "order";
  order: Order;
  keepsLate: boolean;
}

export type AttemptMove = PupilAttemptMove | Ordered;

export type AttemptEvent =
  | StoredRoundEvent
  | { type: "extraTimeSet"; hasExtraTime: boolean }
  | { type: "offlineSet"; offlineMs: number }
  | { type: "fellSilent"; usedMs: number };

const MOVES_OF: Record<Role, string[]> = {
  player: ["answer", "choose", "pass", "resume", "handIn"],
  host: ["order"],
  screen: [],
};

/** Whether more time would be of any use. */
export function wantsTime({ clock, seconds }: Round): boolean {
  return seconds !== null && (clock.status !== "over" || clock.reason === "time");
}

/** A pupil who has finished keeps the time too, in case a dropped question is brought back. */
function takesTime(round: Round): boolean {
  return wantsTime(round) || (round.seconds !== null && round.dropped.length > 0);
}

function changeExtraTime(
  attempt: QuizAttempt,
  isAllowed: boolean,
  keepsLate: boolean,
): AttemptEvent[] {
  const { round, hasExtraTime } = attempt;
  if (isAllowed === hasExtraTime || !takesTime(round)) return [];
  // Extra time that has been used cannot be taken back, or it could be given again.
  if (hasExtraTime && round.clock.status === "over") return [];
  const ms = (round.seconds ?? 0) * 1000 * (ROOM.extraTime - 1) * (isAllowed ? 1 : -1);
  return [
    { type: "extraTimeSet", hasExtraTime: isAllowed },
    { type: "timeAdded", ms, keepsLate },
  ];
}

function obey(attempt: QuizAttempt, ordered: Ordered, now: number, judge: Judge): AttemptEvent[] {
  const [{ order, keepsLate }, { round, offlineMs }] = [ordered, attempt];
  const { clock } = round;
  const when = (holds: boolean, ...events: AttemptEvent[]): AttemptEvent[] => (holds ? events : []);
  switch (order.type) {
    case "start":
      return when(clock.status === "waiting", { type: "started", at: now });
    case "close":
      return when(isUnderWay(round), { type: "ended", reason: "closed" });
    case "pause":
      return when(clock.status === "running", { type: "paused", at: now, cause: "asked" });
    case "unpause":
      // A clock paused for another reason is left for its pupil to resume, as they may be away.
      return when(clock.status === "paused" && clock.cause === "asked", {
        type: "resumed",
        at: now,
      });
    case "addTime":
      return when(order.ms > 0 && takesTime(round), { type: "timeAdded", ms: order.ms, keepsLate });
    case "giveBack":
      return when(
        offlineMs > 0 && wantsTime(round),
        { type: "timeAdded", ms: offlineMs, keepsLate },
        { type: "offlineSet", offlineMs: 0 },
      );
    case "allow":
      return [
        ...changeMarking(round, order.forgiving ? "forgiving" : attempt.usualMarking, judge),
        ...changeExtraTime(attempt, order.extraTime ?? attempt.hasExtraTime, keepsLate),
      ];
    case "drop": {
      const { questionId, isDropped } = order;
      if (isDropped === round.dropped.some(({ id }) => id === questionId)) return [];
      if (!isDropped) return [{ type: "questionBack", questionId }];
      const mayGoOn = clock.status !== "over" || wantsTime(round);
      return when(mayGoOn, { type: "questionDropped", questionId, at: now });
    }
    case "noteOffline":
      return [{ type: "offlineSet", offlineMs: offlineMs + (wantsTime(round) ? order.ms : 0) }];
    case "noteSilence":
      return when(attempt.silentSinceMs === undefined, {
        type: "fellSilent",
        usedMs: order.usedMs,
      });
  }
}

function decide(
  attempt: QuizAttempt,
  move: AttemptMove,
  now: number,
  judge: Judge,
): Result<AttemptEvent[]> {
  if (move.type === "order") return ok(obey(attempt, move, now, judge));
  if (move.type !== "handIn") return decideInRound(attempt.round, move, now, judge);
  return ok(isUnderWay(attempt.round) ? [{ type: "ended", reason: "handedIn" }] : []);
}

function apply(attempt: QuizAttempt, event: AttemptEvent): QuizAttempt {
  if (event.type === "extraTimeSet") return { ...attempt, hasExtraTime: event.hasExtraTime };
  if (event.type === "fellSilent") return { ...attempt, silentSinceMs: event.usedMs };
  if (event.type === "offlineSet")
    return { ...attempt, offlineMs: event.offlineMs, silentSinceMs: undefined };
  return { ...attempt, round: applyToRound(attempt.round, event) };
}

/** An attempt has no view of its own, since only its room knows what the pupil may be told. */
export function attemptRules(
  judge: Judge,
): Game<AttemptSetup, QuizAttempt, AttemptMove, AttemptEvent, null> {
  return {
    start: ({ round, quizzes }) => ({
      round: startRound(round, quizzes),
      usualMarking: round.marking,
      hasExtraTime: false,
      offlineMs: 0,
      silentSinceMs: undefined,
    }),
    decide: (attempt, move, role, now) =>
      MOVES_OF[role].includes(move.type) ? decide(attempt, move, now, judge) : refuse(STALE),
    due: ({ round }, now) => dueInRound(round, now),
    interrupted: ({ round }, lastBeat) => interruptRound(round, lastBeat),
    apply,
    view: () => null,
    standing({ round }) {
      if (round.clock.status === "over") return "finished";
      return isTicking(round) ? "running" : "waiting";
    },
  };
}
