import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { STALE } from "@/lib/play/game";
import type { Game, Role } from "@/lib/play/game";
import type { Examiner } from "@/lib/play/marks/kept";
import { applyToRound } from "@/lib/play/round/apply";
import { changeMarking, decideInRound, dueInRound, interruptRound } from "@/lib/play/round/moves";
import type { RoundMove } from "@/lib/play/round/moves";
import { isTicking, isUnderWay, startRound } from "@/lib/play/round/round";
import type { Round, RoundSetup, StoredRoundEvent } from "@/lib/play/round/round";
import type { Marking, QuizSnapshot } from "@/lib/quiz/quiz";
import type { Order } from "@/lib/school/activity/activity";
import {
  isTimekeeping,
  keepTime,
  USUAL_TIMEKEEPING,
  wantsTime,
  withTimeKept,
} from "@/lib/school/activity/timekeeping";
import type { Timekeeping, TimekeepingEvent } from "@/lib/school/activity/timekeeping";

export interface AttemptSetup {
  round: RoundSetup;
  quizzes: QuizSnapshot[];
}

/** One pupil's go at a room's questions. */
export interface QuizAttempt extends Timekeeping {
  round: Round;
  /** The room's marking, to which the round returns when an allowance is taken away. */
  usualMarking: Marking;
}

export type PupilAttemptMove =
  Extract<RoundMove, { type: "answer" | "choose" | "pass" | "resume" }> | { type: "handIn" };

interface Ordered {
  type: "order";
  order: Order;
  keepsLate: boolean;
}

export type AttemptMove = PupilAttemptMove | Ordered;

export type AttemptEvent = StoredRoundEvent | TimekeepingEvent;

const MOVES_OF: Record<Role, string[]> = {
  player: ["answer", "choose", "pass", "resume", "handIn"],
  host: ["order"],
  screen: [],
};

/** A pupil who has finished keeps the time too, in case a dropped question is brought back. */
function takesTime(round: Round): boolean {
  return wantsTime(round) || (round.seconds !== null && round.dropped.length > 0);
}

function obey(
  attempt: QuizAttempt,
  ordered: Ordered,
  now: number,
  judge: Examiner,
): AttemptEvent[] {
  const [{ order, keepsLate }, { round }] = [ordered, attempt];
  const timing = keepTime(round, attempt, order, takesTime(round), now).map((event) =>
    event.type === "timeAdded" ? { ...event, keepsLate } : event,
  );
  switch (order.type) {
    case "close":
      return isUnderWay(round) ? [{ type: "ended", reason: "closed" }] : [];
    case "allow": {
      const marking = order.forgiving ? "forgiving" : attempt.usualMarking;
      return [...changeMarking(round, marking, judge), ...timing];
    }
    case "drop": {
      const { questionId, isDropped } = order;
      if (isDropped === round.dropped.some(({ id }) => id === questionId)) return [];
      if (!isDropped) return [{ type: "questionBack", questionId }];
      const mayGoOn = round.clock.status !== "over" || wantsTime(round);
      return mayGoOn ? [{ type: "questionDropped", questionId, at: now }] : [];
    }
    default:
      return timing;
  }
}

function decide(
  attempt: QuizAttempt,
  move: AttemptMove,
  now: number,
  judge: Examiner,
): Result<AttemptEvent[]> {
  if (move.type === "order") return ok(obey(attempt, move, now, judge));
  if (move.type !== "handIn") return decideInRound(attempt.round, move, now, judge);
  return ok(isUnderWay(attempt.round) ? [{ type: "ended", reason: "handedIn" }] : []);
}

function apply(attempt: QuizAttempt, event: AttemptEvent): QuizAttempt {
  if (isTimekeeping(event)) return withTimeKept(attempt, event);
  return { ...attempt, round: applyToRound(attempt.round, event) };
}

/** An attempt has no view of its own, since only its room knows what the pupil may be told. */
export function attemptRules(
  judge: Examiner,
): Game<AttemptSetup, QuizAttempt, AttemptMove, AttemptEvent, null> {
  return {
    start: ({ round, quizzes }) => ({
      round: startRound(round, quizzes),
      usualMarking: round.marking,
      ...USUAL_TIMEKEEPING,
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
