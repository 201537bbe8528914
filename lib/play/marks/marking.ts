import { collect } from "@/lib/common/collect";
import { isRight, RULES } from "./grade";
import type { Outcome } from "./outcome";
import type { Ruling, Rulings } from "./ruling";
import type { Script, Step } from "./script";

/** For an attempt in a room: the teacher's rulings, which reach across attempts. */
export interface RoomRulings {
  attemptId: string;
  rulings: Rulings;
}

const narrownessOf = ({ covers }: Ruling): number =>
  Number(covers.wording !== undefined) + 2 * Number(covers.attemptId !== undefined);

/** The rulings that bear on a script, weakest first. A narrow one outweighs a wide one. */
function rulingsFor(own: Rulings, room: RoomRulings | undefined): Ruling[] {
  const teachers = Object.values(room?.rulings ?? {})
    .filter(({ covers }) => (covers.attemptId ?? room?.attemptId) === room?.attemptId)
    .sort((one, other) => narrownessOf(one) - narrownessOf(other));
  return [...Object.values(own), ...teachers];
}

function markStep(step: Step, onQuestion: Ruling[]): Outcome {
  if (!("grade" in step)) return { kind: step.kind === "passed" ? "passed" : "unanswered" };
  const { typed, wording } = step;
  const rulings = onQuestion.filter(({ covers }) => (covers.wording ?? wording) === wording);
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
  const byQuestion = collect(rulingsFor(rulings, room), ({ covers }) => covers.questionId);
  const onAll = byQuestion.get(undefined) ?? [];
  return steps.map((step) => markStep(step, onAll.concat(byQuestion.get(step.questionId) ?? [])));
}
