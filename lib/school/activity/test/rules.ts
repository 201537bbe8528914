import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { STALE } from "@/lib/play/game";
import type { Game } from "@/lib/play/game";
import type { Examiner } from "@/lib/play/marks/kept";
import { respondTo } from "@/lib/play/marks/responding";
import { markerFor, regradings } from "@/lib/play/round/marker";
import { isTicking, isUnderWay } from "@/lib/play/round/round";
import type { Marking } from "@/lib/quiz/quiz";
import type { Order } from "@/lib/school/activity/activity";
import { keepTime, wantsTime } from "@/lib/school/activity/timekeeping";
import { applyToSitting } from "./apply";
import { markPaper } from "./paper";
import type { PaperMove } from "./paper";
import { isHandedIn, scriptOf, startSitting } from "./sitting";
import type { Sitting, SittingEvent, SittingSetup } from "./sitting";

/** A save gives the whole answer, and texts that are all empty take it back. */
export type PupilSittingMove =
  | { type: "save"; question: number; stamp: number; given: string[] }
  | { type: "flag"; question: number; isFlagged: boolean }
  | { type: "resume" | "handIn" };

export type SittingMove = PupilSittingMove | PaperMove | { type: "order"; order: Order };

type Save = Extract<SittingMove, { type: "save" }>;

function decideSave(
  sitting: Sitting,
  save: Save,
  now: number,
  judge: Examiner,
): Result<SittingEvent[]> {
  const { question, stamp, given } = save;
  const [asked, entry] = [sitting.questions[question], sitting.entries[question]];
  if (!asked || !entry || stamp <= entry.stamp || isHandedIn(sitting)) return refuse(STALE);
  const isInTime = isUnderWay(sitting) || now < sitting.graceUntil;
  const response = respondTo(asked, given, markerFor(asked, sitting.marking, judge));
  if (!response.ok && response.refusal.code !== "emptyAnswer") return response;
  const saved = { question, stamp, response: response.ok ? response.value : undefined };
  if (isInTime) return ok([{ type: "saved", ...saved }]);
  const isNews = response.ok && response.value.typed !== (entry.late ?? entry.response)?.typed;
  return isNews ? ok([{ type: "savedLate", ...saved, response: response.value }]) : refuse(STALE);
}

function changeMarking(sitting: Sitting, marking: Marking, judge: Examiner): SittingEvent[] {
  if (marking === sitting.marking) return [];
  const inTime = sitting.entries.map(({ late, ...entry }) => entry);
  const script = scriptOf({ ...sitting, entries: inTime });
  // Each names its wording, so that it does not reach a late change to that answer.
  const rulings = regradings(script, sitting.questions, marking, judge).map((ruling) => {
    const at = sitting.questions.findIndex(({ id }) => id === ruling.covers.questionId);
    return { ...ruling, covers: { ...ruling.covers, wording: inTime[at]?.response?.wording } };
  });
  return [{ type: "rulingsMade", rulings, marking }];
}

function mayReopen(sitting: Sitting): boolean {
  return isHandedIn(sitting) && !sitting.paper;
}

function obey(sitting: Sitting, order: Order, now: number, judge: Examiner): SittingEvent[] {
  // Added time is put by for a pupil who has handed in, as they may be let carry on.
  const isPutBy = sitting.seconds !== null && mayReopen(sitting);
  const timing = keepTime(sitting, sitting, order, wantsTime(sitting) || isPutBy, now);
  switch (order.type) {
    case "close":
      return isUnderWay(sitting) ? [{ type: "ended", reason: "closed", at: now }] : [];
    case "seal":
      return now < sitting.graceUntil ? [{ type: "sealed" }] : [];
    case "reopen":
      return mayReopen(sitting) ? [{ type: "reopened" }] : [];
    case "takeUp":
      return sitting.paper ? [{ type: "takenUp" }] : [];
    case "allow": {
      const marking = order.forgiving ? "forgiving" : sitting.usualMarking;
      return [...changeMarking(sitting, marking, judge), ...timing];
    }
    case "drop": {
      const { questionId, isDropped } = order;
      const isSo = isDropped === sitting.dropped.includes(questionId);
      return isSo ? [] : [{ type: "dropSet", questionId, isDropped }];
    }
    default:
      return timing;
  }
}

function decide(
  sitting: Sitting,
  move: SittingMove,
  now: number,
  judge: Examiner,
): Result<SittingEvent[]> {
  const when = (holds: boolean, event: SittingEvent): Result<SittingEvent[]> =>
    holds ? ok([event]) : refuse(STALE);
  switch (move.type) {
    case "order":
      return ok(obey(sitting, move.order, now, judge));
    case "markPaper":
      return ok(markPaper(sitting, move));
    case "save":
      return decideSave(sitting, move, now, judge);
    case "flag": {
      const { question, isFlagged } = move;
      const isChange = sitting.entries[question]?.isFlagged === !isFlagged;
      return when(isUnderWay(sitting) && isChange, { type: "flagged", question, isFlagged });
    }
    case "resume":
      return when(sitting.clock.status === "paused", { type: "resumed", at: now });
    case "handIn": {
      // One that arrives twice must not undo the teacher's letting the pupil carry on.
      const isReopened = sitting.clock.status === "paused" && sitting.clock.cause === "timeGiven";
      const mayEnd = isUnderWay(sitting) && !isReopened;
      return when(mayEnd, { type: "ended", reason: "handedIn", at: now });
    }
  }
}

function due({ clock }: Sitting, now: number): SittingEvent[] {
  const isTimeUp = clock.status === "running" && now >= clock.buzzerAt;
  return isTimeUp ? [{ type: "ended", reason: "time", at: clock.buzzerAt }] : [];
}

/** A sitting has no view of its own, since only its room knows what the pupil may be told. */
export function sittingRules(
  judge: Examiner,
): Game<SittingSetup, Sitting, SittingMove, SittingEvent, null> {
  return {
    start: startSitting,
    decide: (sitting, move, role, now) =>
      role === (move.type === "order" || move.type === "markPaper" ? "host" : "player")
        ? decide(sitting, move, now, judge)
        : refuse(STALE),
    due,
    interrupted(sitting, lastBeat) {
      if (!isTicking(sitting)) return [];
      const ending = due(sitting, lastBeat);
      return ending.length > 0 ? ending : [{ type: "paused", at: lastBeat, cause: "interruption" }];
    },
    apply: applyToSitting,
    view: () => null,
    standing(sitting) {
      if (sitting.clock.status === "over") return "finished";
      return isTicking(sitting) ? "running" : "waiting";
    },
  };
}
