import { isRight, RULES } from "./grade";
import type { Outcome } from "./outcome";
import { rulingOn } from "./ruling";
import type { Ruling, Rulings } from "./ruling";
import type { Script, Step } from "./script";

/** For an attempt in a room: the teacher's rulings, which reach across attempts. */
export interface RoomRulings {
  attemptId: string;
  rulings: Rulings;
}

/** The rulings that cover a response, from the weakest to the strongest. */
function rulingsOn(
  questionId: string,
  wording: string,
  own: Rulings,
  room?: RoomRulings,
): Ruling[] {
  const found = [rulingOn(own, { questionId })];
  if (room) {
    const { attemptId, rulings } = room;
    const reaches = [
      { questionId },
      { questionId, wording },
      { attemptId },
      { questionId, attemptId },
    ];
    found.push(...reaches.map((reach) => rulingOn(rulings, reach)));
  }
  return found.filter((ruling) => ruling !== undefined);
}

function markStep(step: Step, own: Rulings, room?: RoomRulings): Outcome {
  if (!("grade" in step)) return { kind: step.kind === "passed" ? "passed" : "unanswered" };
  const { questionId, typed, wording } = step;
  const rulings = rulingsOn(questionId, wording, own, room);
  const judged = rulings.findLast(({ regrade }) => regrade)?.regrade ?? step.grade;
  const marks = rulings.findLast((ruling) => ruling.marks !== undefined)?.marks;
  const grade =
    marks === undefined
      ? judged
      : { ...judged, marks: Math.min(marks, judged.outOf), rule: RULES.ruling, close: false };
  const cameLate = step.kind === "late";
  const isLate = cameLate && !rulings.some(({ counts }) => counts);
  const isDropped = rulings.some(({ counts }) => counts === false);
  return {
    kind: isLate ? "late" : isRight(grade) ? "right" : "wrong",
    typed,
    wording,
    judged,
    grade,
    earned: isLate || isDropped ? 0 : grade.marks,
    isRuled: marks !== undefined,
    cameLate,
    isDropped,
  };
}

/**
 * Reads responses and rulings into marks, one outcome for each step. Every score, table, slip,
 * export and league is made from this, and nothing else looks at a ruling's marks.
 */
export function markScript({ steps, rulings }: Script, room?: RoomRulings): Outcome[] {
  return steps.map((step) => markStep(step, rulings, room));
}
