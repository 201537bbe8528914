import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { STALE } from "@/lib/play/game";
import { gradeOf, RULES } from "@/lib/play/marks/grade";
import type { Examiner } from "@/lib/play/marks/kept";
import { respondTo } from "@/lib/play/marks/responding";
import type { ResponseRefusal } from "@/lib/play/marks/responding";
import { isInForce } from "@/lib/play/marks/ruling";
import { responseOf } from "@/lib/play/marks/script";
import type { GradedResponse } from "@/lib/play/marks/script";
import type { Marking } from "@/lib/quiz/quiz";
import { markerFor, regradings } from "./marker";
import { GRACE_MS, isTicking, isUnderWay, msLeft, passesOf } from "./round";
import type { AskedQuestion, Round, RoundEvent } from "./round";

/** `question` is the step that a move answers, counted from 0. */
export type RoundMove =
  | { type: "start" }
  | { type: "answer"; question: number; typed: string | string[] }
  | { type: "choose"; question: number; choice: number }
  /** A question master's verdict on what was said, and the undoing of their latest press. */
  | { type: "hear"; question: number; isRight: boolean }
  | { type: "takeBack"; question: number }
  | { type: "pass"; question: number }
  | { type: "pause"; away?: boolean }
  | { type: "resume" }
  /** Gives the marks outright, so a repeat does no harm. Without `marks` it undoes the ruling. */
  | { type: "rule"; question: number; marks?: number };

export type RoundRefusal = "noPassesLeft" | ResponseRefusal;

type Reply = Extract<RoundMove, { type: "answer" | "choose" | "hear" }>;
type Decision = Result<RoundEvent[], RoundRefusal | typeof STALE>;

/** True while paused too, since an answer may have been in flight when the pause began. */
function isOnScreen(round: Round, question: number): boolean {
  return isUnderWay(round) && question === round.steps.length;
}

function respond(
  round: Round,
  question: AskedQuestion,
  move: Reply,
  judge: Examiner,
): Result<GradedResponse, RoundRefusal> {
  if (Boolean(round.isSpoken) !== (move.type === "hear")) return refuse("notOffered");
  if (move.type === "hear") return ok(responseOf("", gradeOf(move.isRight, RULES.spoken)));
  const marker = markerFor(question, round.marking, judge);
  if (move.type === "choose") {
    const picked = question.choices?.[move.choice];
    return picked === undefined ? refuse("notOffered") : respondTo(question, [picked], marker);
  }
  if (question.choices && typeof move.typed === "string") return refuse("notOffered");
  return respondTo(question, [move.typed].flat(), marker);
}

function decideReply(round: Round, move: Reply, now: number, judge: Examiner): Decision {
  const question = round.questions[move.question];
  const isLate = round.steps[move.question]?.kind === "unanswered";
  if (!question || !(isLate || isOnScreen(round, move.question))) return refuse(STALE);
  const response = respond(round, question, move, judge);
  if (!response.ok) return response;
  return ok([
    isLate
      ? { type: "respondedLate", ...response.value }
      : { type: "responded", at: now, ...response.value },
  ]);
}

function decidePass(round: Round, question: number, now: number): Decision {
  if (!isOnScreen(round, question)) return refuse(STALE);
  if (msLeft(round, now) <= 0) return ok([{ type: "timedOut" }]);
  const limit = round.passLimit ?? Infinity;
  if (passesOf(round) >= limit) return refuse("noPassesLeft", { limit });
  return ok([{ type: "passed", at: now }]);
}

/** The players' ruling on one response. Giving marks to a late one counts it too. */
export function decideRuling(round: Round, question: number, marks: number | undefined): Decision {
  const step = round.steps[question];
  if (!step || !("grade" in step)) return refuse(STALE);
  const counts = marks === undefined ? undefined : true;
  const ruling = { covers: { questionId: step.questionId }, marks, counts };
  if (isInForce(round.rulings, ruling)) return refuse(STALE);
  return ok([{ type: "rulingsMade", rulings: [ruling] }]);
}

export function decideInRound(
  round: Round,
  move: RoundMove,
  now: number,
  judge: Examiner,
): Decision {
  const { status } = round.clock;
  switch (move.type) {
    case "start":
      return status === "waiting" ? ok([{ type: "started", at: now }]) : refuse(STALE);
    case "pause":
      if (status !== "running") return refuse(STALE);
      return ok([{ type: "paused", at: now, cause: move.away ? "away" : "asked" }]);
    case "resume":
      return status === "paused" ? ok([{ type: "resumed", at: now }]) : refuse(STALE);
    case "pass":
      return decidePass(round, move.question, now);
    case "rule":
      return status === "over" ? decideRuling(round, move.question, move.marks) : refuse(STALE);
    case "takeBack":
      if (!round.isSpoken) return refuse("notOffered");
      return isOnScreen(round, move.question + 1) ? ok([{ type: "takenBack" }]) : refuse(STALE);
    case "answer":
    case "choose":
    case "hear":
      return decideReply(round, move, now, judge);
  }
}

/** Regrades the typed responses by another marking, which later responses get too. */
export function changeMarking(round: Round, marking: Marking, judge: Examiner): RoundEvent[] {
  if (marking === round.marking) return [];
  const rulings = regradings(round, round.questions, marking, judge);
  return [{ type: "rulingsMade", rulings, marking }];
}

export function dueInRound(round: Round, now: number): RoundEvent[] {
  const graceIsOver = round.clock.status === "running" && msLeft(round, now) <= -GRACE_MS;
  return graceIsOver ? [{ type: "timedOut" }] : [];
}

export function interruptRound(round: Round, lastBeat: number): RoundEvent[] {
  if (!isTicking(round)) return [];
  const due = dueInRound(round, lastBeat);
  return due.length > 0 ? due : [{ type: "paused", at: lastBeat, cause: "interruption" }];
}
