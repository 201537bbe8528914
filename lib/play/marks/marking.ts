import { collect } from "@/lib/common/collect";
import { gradeOf, isRight, RULES, shareOfMarks } from "./grade";
import type { Grade } from "./grade";
import { isResponse } from "./outcome";
import type { MarkedResponse, Outcome } from "./outcome";
import type { Ruling, Rulings } from "./ruling";
import { responseOf, wordingsOfParts } from "./script";
import type { GradedResponse, Script, Step } from "./script";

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

function latest<Field extends keyof Ruling>(
  rulings: Ruling[],
  field: Field,
): Ruling[Field] | undefined {
  return rulings.findLast((ruling) => ruling[field] !== undefined)?.[field];
}

/** The grade with each gap as a person has ruled it, or undefined if none has been ruled on. */
function byPartRulings(judged: Grade, response: GradedResponse, all: Ruling[]): Grade | undefined {
  const { reasons, outOf } = judged;
  // Marks that were kept for a whole answer may be for no known gaps.
  if (!reasons || !response.given || judged.parts.length === 0) return undefined;
  const ruled = wordingsOfParts(response).map((wording, part) => {
    const own = all.filter(({ covers }) => covers.part === part && covers.wording === wording);
    return latest(own, "marks");
  });
  if (ruled.every((marks) => marks === undefined)) return undefined;
  const parts = judged.parts.map((isEarned, at) => (ruled[at] ?? Number(isEarned)) > 0);
  const standing = reasons.map((reason, at) =>
    ruled[at] === undefined ? reason : { rule: RULES.ruling, close: false },
  );
  const marks = shareOfMarks(parts.filter(Boolean).length, parts.length, outOf);
  return { ...judged, marks, parts, reasons: standing, close: standing.some(({ close }) => close) };
}

/**
 * Marks that a person gave outright. None, or all of a question's gaps, also settle its parts.
 * Other marks that differ from the judge's leave it unknown which parts earned them.
 */
function withMarks(
  grade: Grade,
  { marks: given = 0, parts: ticked }: Ruling,
  isSeveral: boolean,
): Grade {
  const marks = Math.min(given, grade.outOf);
  const isWhole = marks === 0 || (isSeveral && marks === grade.outOf);
  const parts = grade.parts.map((isEarned, at) => ticked?.[at] ?? (isWhole ? marks > 0 : isEarned));
  const { reasons, words, ...ruled } = grade;
  const isUntold = reasons && !ticked && !isWhole && marks !== grade.marks;
  return { ...ruled, marks, parts: isUntold ? [] : parts, rule: RULES.ruling, close: false };
}

/** The comment on the whole answer, then each gap's, which begins with what was typed there. */
function commentOn(response: GradedResponse, onWhole: Ruling[], all: Ruling[]): string {
  const { given = [] } = response;
  const onGaps = all.filter(({ covers, comment }) => covers.part !== undefined && comment);
  const byGap = (onGaps.length > 0 ? wordingsOfParts(response) : []).map((wording, part) => {
    const own = onGaps.filter(({ covers }) => covers.part === part && covers.wording === wording);
    const comment = latest(own, "comment");
    return comment && given.length > 1 ? `${given[part]}: ${comment}` : comment;
  });
  return [latest(onWhole, "comment"), ...byGap].filter(Boolean).join("\n");
}

function markResponse(
  response: GradedResponse,
  cameLate: boolean,
  onQuestion: Ruling[],
): MarkedResponse {
  const { typed, given, wording } = response;
  const rulings = onQuestion.filter(
    ({ covers }) => covers.part === undefined && (covers.wording ?? wording) === wording,
  );
  const judged = latest(rulings, "regrade") ?? response.grade;
  const byParts = byPartRulings(judged, response, onQuestion);
  const outright = rulings.findLast(({ marks }) => marks !== undefined);
  const grade = outright
    ? withMarks(byParts ?? judged, outright, given !== undefined)
    : (byParts ?? judged);
  const isLate = cameLate && !rulings.some(({ counts }) => counts);
  const isDropped = rulings.some(({ counts }) => counts === false);
  const comment = commentOn(response, rulings, onQuestion);
  return {
    kind: isLate ? "late" : isRight(grade) ? "right" : grade.marks > 0 ? "partly" : "wrong",
    typed,
    ...(given && { given }),
    wording,
    judged,
    grade,
    earned: isLate || isDropped ? 0 : grade.marks,
    isRuled: grade !== judged,
    cameLate,
    isDropped,
    ...(comment && { comment }),
  };
}

export function markUnruled(response: GradedResponse): MarkedResponse {
  return markResponse(response, false, []);
}

/** A person can give marks for a blank, as they do for an answer on paper. */
function markBlank(outOf: number, onQuestion: Ruling[]): Outcome {
  const nothing = responseOf("", gradeOf(false, RULES.blank, false, outOf));
  const marked = markResponse(nothing, false, onQuestion);
  const { isRuled, comment } = marked;
  return isRuled ? marked : { kind: "blank", ...(comment && { comment }) };
}

function markStep(step: Step, onQuestion: Ruling[]): Outcome {
  if (step.kind === "blank") return markBlank(step.outOf, onQuestion);
  if (!("grade" in step)) return { kind: step.kind === "passed" ? "passed" : "unanswered" };
  const marked = markResponse(step, step.kind === "late", onQuestion);
  if (step.kind !== "late" || marked.kind !== "late") return marked;
  const onBlank = onQuestion.filter(
    ({ covers, counts }) => covers.wording === "" || counts === false,
  );
  // Marks from paper stand against a late answer, just as an answer that came in time does.
  const standing = step.inTime
    ? markResponse(step.inTime, false, onQuestion)
    : markBlank(step.grade.outOf, onBlank);
  return isResponse(standing) ? { ...standing, lateChange: marked } : marked;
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
