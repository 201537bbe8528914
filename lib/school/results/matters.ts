import { collect } from "@/lib/common/collect";
import { rulingOn, rulingsFrom } from "@/lib/play/marks/ruling";
import type { Reach, Rulings } from "@/lib/play/marks/ruling";
import { rulesOf } from "@/lib/quiz/types/types";
import { isAnswer } from "./answered";
import { ownReach } from "./reaches";
import { answerersIn, outcomeAt } from "./results";
import type { LateAnswer, PupilResult, QuestionResult, RoomResults } from "./results";
import { commentIn, commentReachesOf, reachOf } from "./typed-groups";
import type { TypedGroup } from "./typed-groups";

/** Something that a teacher can rule on. `desk` stands for all that waits in a question. */
export type Matter = {
  key: string;
  question: QuestionResult;
  /** How many answers wait for it. */
  waiting: number;
  isRuled: boolean;
} & (
  | { kind: "typed"; group: TypedGroup }
  | { kind: "late"; late: LateAnswer }
  | { kind: "own"; pupil: PupilResult; covers: Reach }
  | { kind: "question" | "desk" }
);

/** Its answers are sentences. */
export function isWritten(question: QuestionResult): boolean {
  return rulesOf(question).input === "writing";
}

/** A question's answers as they are gone through: gap by gap where it has gaps, or else whole. */
export function leadingGroups(question: QuestionResult): TypedGroup[] {
  const { isJudgedByPart = false } = rulesOf(question);
  return question.groups.filter(({ part }) => isJudgedByPart === (part !== undefined));
}

/** Whole answers are counted, since one of them may have two gaps in doubt. */
export function waitingFor({ groups }: QuestionResult): number {
  return groups.reduce((sum, { part, waiting }) => sum + (part === undefined ? waiting : 0), 0);
}

export function keyOfGroup({ part, wording }: TypedGroup): string {
  return `${part ?? ""} ${wording}`;
}

/** A gap's comment for one pupil has no row but its group's. */
function isListed(group: TypedGroup, questionId: string, rulings: Rulings): boolean {
  if (rulingOn(rulings, reachOf(questionId, group))) return true;
  const isGap = group.part !== undefined;
  return isGap && commentIn(rulings, commentReachesOf(rulings, questionId, group)) !== "";
}

function groupMatters(question: QuestionResult, rulings: Rulings): Matter[] {
  const { id, groups } = question;
  const each = groups.map((group): Matter => ({
    kind: "typed",
    key: `typed ${id} ${keyOfGroup(group)}`,
    question,
    group,
    waiting: 0,
    isRuled: isListed(group, id, rulings),
  }));
  const waiting = waitingFor(question);
  return [{ kind: "desk", key: `desk ${id}`, question, waiting, isRuled: false }, ...each];
}

function lateMatter(question: QuestionResult, late: LateAnswer): Matter {
  const { attemptId, response, inTime } = late;
  const couldGain = response.grade.close || response.grade.marks > (inTime?.grade.marks ?? 0);
  return {
    kind: "late",
    key: `late ${attemptId} ${question.id}`,
    question,
    late,
    waiting: Number(!question.isDropped && response.kind === "late" && couldGain),
    isRuled: response.kind !== "late",
  };
}

/** Whether the row for everybody who gave this answer already shows one pupil's comment on it. */
function isShownWithGroup({ id, groups }: QuestionResult, own: Reach, rulings: Rulings): boolean {
  const group = groups.find(({ part, wording }) => part === undefined && wording === own.wording);
  if (!group || !isListed(group, id, rulings)) return false;
  return commentReachesOf(rulings, id, group).some(({ attemptId }) => attemptId === own.attemptId);
}

/** Marks for a blank are left out, or a class's marks from paper would bury all else. */
function ownMatters(question: QuestionResult, pupils: PupilResult[], rulings: Rulings): Matter[] {
  return pupils.flatMap((pupil): Matter[] => {
    const [outcome, attemptId] = [outcomeAt(pupil, question), pupil.best?.attemptId ?? ""];
    const covers = ownReach({ attemptId, questionId: question.id }, outcome);
    const { marks, comment } = (covers && rulingOn(rulings, covers)) ?? {};
    if (!covers || !(comment || (marks !== undefined && isAnswer(outcome)))) return [];
    if (marks === undefined && isShownWithGroup(question, covers, rulings)) return [];
    const key = `own ${attemptId} ${question.id}`;
    return [{ kind: "own", key, question, pupil, covers, waiting: 0, isRuled: true }];
  });
}

/** In the order of the questions. An answer waits only if a ruling could change a mark. */
export function mattersIn(results: RoomResults): Matter[] {
  const rulings = rulingsFrom(results.rulings);
  const late = collect(results.late, ({ questionId }) => questionId);
  const ruledOn = new Set(results.rulings.map(({ covers }) => covers.attemptId));
  const pupils = answerersIn(results.pupils).filter(
    ({ best }) => best && ruledOn.has(best.attemptId),
  );
  return results.questions.flatMap((question): Matter[] => [
    { kind: "question", key: question.id, question, waiting: 0, isRuled: question.isDropped },
    ...groupMatters(question, rulings),
    ...(late.get(question.id) ?? []).map((one) => lateMatter(question, one)),
    ...ownMatters(question, pupils, rulings),
  ]);
}

/** Those that touch the most answers come first. */
export function waitingAmong(matters: Matter[]): Matter[] {
  return matters
    .filter(({ waiting }) => waiting > 0)
    .sort((one, other) => other.waiting - one.waiting);
}
