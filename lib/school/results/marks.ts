import { RULES } from "@/lib/play/marks/grade";
import { markScript } from "@/lib/play/marks/marking";
import { isResponse, scoreOf } from "@/lib/play/marks/outcome";
import type { Outcome } from "@/lib/play/marks/outcome";
import { isDropped } from "@/lib/play/marks/ruling";
import type { Script } from "@/lib/play/marks/script";
import { sureScoreOf } from "@/lib/play/marks/waiting";
import { activityOf } from "@/lib/school/activity/activities";
import type { Room } from "@/lib/school/room/room";

export interface MarkedAttempt {
  attemptId: string;
  script: Script;
  /** One for each step of the script. */
  outcomes: Outcome[];
  score: number;
  /** Without the answers that wait. It is the only score that pupils are shown. */
  sureScore: number;
}

export function markAttempt({ rulings }: Room, attemptId: string, script: Script): MarkedAttempt {
  const outcomes = markScript(script, { attemptId, rulings });
  return {
    attemptId,
    script,
    outcomes,
    score: scoreOf(outcomes),
    sureScore: sureScoreOf(outcomes),
  };
}

function itemsCounted(room: Room): { marks?: number }[] {
  const items = activityOf(room).itemMarks(room.task);
  return items.filter(({ id }) => !isDropped(room.rulings, id));
}

export function outOf(room: Room): number {
  return itemsCounted(room).reduce((sum, { marks = 1 }) => sum + marks, 0);
}

export function questionCountIn(room: Room): number {
  return itemsCounted(room).length;
}

/** How many questions the player answered. Dropped ones do not count, nor blanks that got marks. */
export function countAnswered({ outcomes }: MarkedAttempt): number {
  const responses = outcomes.filter(isResponse);
  return responses.filter(
    ({ isDropped, judged, lateChange }) =>
      !isDropped && (judged.rule !== RULES.blank || lateChange),
  ).length;
}

/** How each question that was reached went in the end: one may be passed before it is answered. */
export function outcomesById({ script, outcomes }: MarkedAttempt): Map<string, Outcome> {
  return new Map(
    outcomes.flatMap((outcome, step) =>
      outcome.kind === "unanswered" ? [] : [[script.steps[step]?.questionId ?? "", outcome]],
    ),
  );
}

/**
 * The earliest of a pupil's best, by settled marks, so that the choice gives no verdict away.
 * Undefined if they never began.
 */
export function bestOf<Marked extends MarkedAttempt>(attempts: Marked[]): Marked | undefined {
  const top = Math.max(...attempts.map(({ sureScore }) => sureScore));
  return attempts.find(({ sureScore }) => sureScore === top);
}

/** Equal scores share a rank, and the next rank is skipped. */
export function ranksOf(scores: number[]): Map<number, number> {
  const ranks = new Map<number, number>();
  scores
    .toSorted((one, other) => other - one)
    .forEach((score, place) => {
      if (!ranks.has(score)) ranks.set(score, place + 1);
    });
  return ranks;
}
