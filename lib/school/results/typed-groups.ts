import { collect } from "@/lib/common/collect";
import { isRight, RULES } from "@/lib/play/marks/grade";
import type { Reason } from "@/lib/play/marks/grade";
import type { MarkedResponse } from "@/lib/play/marks/outcome";
import { rulingOn } from "@/lib/play/marks/ruling";
import type { Reach, Ruling, Rulings } from "@/lib/play/marks/ruling";
import { wordingsOfParts } from "@/lib/play/marks/script";
import { isWaiting } from "@/lib/play/marks/waiting";

/** Marks, and the points that they are for where those are known. */
export interface Award {
  marks: number;
  parts?: boolean[];
}

/** All who gave one answer to one question, or to one of its gaps, in any of their attempts. */
export interface TypedGroup {
  /** The gap, counted from 0. Undefined for a whole answer. */
  part?: number;
  wording: string;
  /** As most of them wrote it. */
  typed: string;
  /** It was picked from the choices, so it is the author's text. */
  isPicked: boolean;
  playerIds: string[];
  /** If only one pupil gave it, the attempts in which they did. */
  soleAttemptIds: string[];
  /** The judge's verdict. It is `mixed` if one pupil's forgiving marking gave another. */
  judged: "right" | "partly" | "wrong" | "mixed";
  /** What the judge gave most of them. */
  judgedAward: Award;
  close: boolean;
  /** Why the judge found it close, or the words by which it was sure. */
  decided?: Pick<Reason, "rule" | "words">;
  /** Everybody who gave it was late, and has not been counted. */
  isLate: boolean;
  /** The marks that the teacher gave them all. For a gap, 1 accepts it and 0 rejects it. */
  ruling: number | undefined;
  /** The marks and parts that it has for most of them, with every ruling applied. */
  marks: number;
  parts: boolean[];
  /** How many of these answers wait for a person. */
  waiting: number;
  /** How many would wait if the marks for this answer were taken back. */
  doubtful: number;
  /** The pupils for whom a narrower ruling decides the marks. */
  outweighed: string[];
}

export interface GivenAnswer {
  playerId: string;
  attemptId: string;
  response: MarkedResponse;
}

/** An answer, or one gap of it, as a member of a group. */
interface Member extends GivenAnswer, Pick<TypedGroup, "wording" | "typed" | "close" | "marks"> {
  judged: TypedGroup["judged"];
  decided: TypedGroup["decided"];
  judgedAward: Award;
  isWaiting: boolean;
  isOutweighed: boolean;
}

export function commonest<Value>(values: Value[]): Value | undefined {
  // Most sentences are written by one pupil only.
  if (values.length === 1) return values[0];
  const alike = [...collect(values, (value) => value)];
  return alike.sort(([, one], [, other]) => other.length - one.length)[0]?.[0];
}

export function isPicked({ judged }: MarkedResponse): boolean {
  return judged.rule === RULES.choice;
}

export function reachOf(questionId: string, { wording, part }: TypedGroup): Reach {
  return { questionId, wording, part };
}

function isExplained({ decided }: Member): boolean {
  return decided?.words !== undefined || decided?.rule === RULES.kept;
}

/**
 * A comment for everybody is changed where it is. A new one on an answer that only one pupil gave
 * is theirs alone, so that it is erased with them.
 */
export function commentReachesOf(rulings: Rulings, questionId: string, group: TypedGroup): Reach[] {
  const forAll = reachOf(questionId, group);
  if (rulingOn(rulings, forAll)?.comment || group.soleAttemptIds.length === 0) return [forAll];
  return group.soleAttemptIds.map((attemptId) => ({ ...forAll, attemptId }));
}

export function commentIn(rulings: Rulings, reaches: Reach[]): string {
  return reaches.map((reach) => rulingOn(rulings, reach)?.comment).find(Boolean) ?? "";
}

/** Close ones first, then the commonest. A ruling leaves the order alone. */
function grouped(members: Member[], rulings: Ruling[], part?: number): TypedGroup[] {
  const alike = collect(members, ({ wording }) => wording);
  const ruled = new Map(
    rulings.flatMap(({ covers, marks }) =>
      covers.part === part && covers.wording !== undefined ? [[covers.wording, marks]] : [],
    ),
  );
  // A ruling is listed even after its pupil has gone, so that it can still be undone.
  const groups = [...new Set([...alike.keys(), ...ruled.keys()])].map((wording): TypedGroup => {
    const [own, ruling] = [alike.get(wording) ?? [], ruled.get(wording)];
    const verdicts = new Set(own.map(({ judged }) => judged));
    const marks = commonest(own.map((one) => one.marks)) ?? ruling ?? 0;
    const judgedMarks = commonest(own.map(({ judgedAward }) => judgedAward.marks)) ?? 0;
    const playerIds = [...new Set(own.map(({ playerId }) => playerId))];
    const isOnePupils = part === undefined && own.length === 1;
    const doubtful = own.filter(
      ({ close, isOutweighed, response: { kind, isDropped } }) =>
        close && kind !== "late" && !isDropped && (isOnePupils || !isOutweighed),
    );
    return {
      part,
      wording,
      typed: commonest(own.map(({ typed }) => typed)) ?? wording,
      isPicked: own.some(({ response }) => isPicked(response)),
      playerIds,
      soleAttemptIds: playerIds.length === 1 ? own.map(({ attemptId }) => attemptId) : [],
      judged: verdicts.size > 1 ? "mixed" : (own[0]?.judged ?? "wrong"),
      judgedAward: own.map((one) => one.judgedAward).find((one) => one.marks === judgedMarks) ?? {
        marks: 0,
      },
      close: own.some(({ close }) => close),
      decided: (own.find(({ close }) => close) ?? own.find(isExplained))?.decided,
      isLate: own.length > 0 && own.every(({ response }) => response.kind === "late"),
      ruling,
      marks,
      parts: own.find((one) => one.marks === marks)?.response.grade.parts ?? [],
      waiting: own.filter((one) => one.isWaiting).length,
      doubtful: doubtful.length,
      outweighed: own.flatMap(({ isOutweighed, playerId }) => (isOutweighed ? playerId : [])),
    };
  });
  return groups.sort(
    (one, other) =>
      Number(other.close) - Number(one.close) || other.playerIds.length - one.playerIds.length,
  );
}

function wholeOf(answer: GivenAnswer, rulings: Rulings, questionId: string): Member {
  const { attemptId, response } = answer;
  const { wording, typed, judged, grade, isRuled } = response;
  const isByLikeness = judged.close && judged.reasons?.some(({ rule }) => rule === "likeRight");
  const hasOwnMarks = (reach: Reach): boolean =>
    rulingOn(rulings, { attemptId, questionId, ...reach })?.marks !== undefined;
  return {
    ...answer,
    wording,
    typed,
    judged: isRight(judged) ? "right" : judged.marks > 0 ? "partly" : "wrong",
    judgedAward: { marks: judged.marks, ...(judged.parts.length > 0 && { parts: judged.parts }) },
    close: judged.close,
    // A tick that rests on an earlier ruling needs its reason, which the key does not give.
    decided: { rule: isByLikeness ? "likeRight" : judged.rule, words: judged.words },
    marks: grade.marks,
    isWaiting: isWaiting(response),
    isOutweighed: isRuled && (hasOwnMarks({ wording }) || hasOwnMarks({})),
  };
}

function gapOf(answer: GivenAnswer, part: number): Member {
  const { response } = answer;
  const { given, judged, grade } = response;
  return {
    ...answer,
    wording: wordingsOfParts(response)[part] ?? "",
    typed: given?.[part] ?? "",
    judged: judged.parts[part] ? "right" : "wrong",
    judgedAward: { marks: Number(judged.parts[part] ?? false) },
    close: judged.reasons?.[part]?.close ?? false,
    decided: judged.reasons?.[part],
    marks: Number(grade.parts[part] ?? judged.parts[part] ?? false),
    isWaiting: isWaiting(response) && (grade.reasons?.[part]?.close ?? false),
    isOutweighed: grade.rule === RULES.ruling,
  };
}

/** The groups of whole answers to a question, and then those of each of its `gaps`. */
export function groupTyped(
  rulings: Rulings,
  questionId: string,
  answers: GivenAnswer[],
  gaps = 0,
): TypedGroup[] {
  const forAll = Object.values(rulings).filter(
    ({ covers }) => covers.questionId === questionId && covers.attemptId === undefined,
  );
  const whole = answers.map((answer) => wholeOf(answer, rulings, questionId));
  const byGap = Array.from({ length: gaps }, (_, part) => {
    const filled = answers
      .filter(({ response }) => part < response.judged.parts.length)
      .map((answer) => gapOf(answer, part))
      .filter(({ typed }) => typed !== "");
    return grouped(filled, forAll, part);
  });
  return [...grouped(whole, forAll), ...byGap.flat()];
}

/** A gap is accepted or rejected, however many marks its question has. */
export function outOfFor({ part }: TypedGroup, { marks }: { marks: number }): number {
  return part === undefined ? marks : 1;
}

export function kindOfMarks(marks: number, outOf: number): "right" | "partly" | "wrong" {
  return marks >= outOf ? "right" : marks > 0 ? "partly" : "wrong";
}

/** Whether the teacher gave it all of its marks or none. Undefined for some, or without a ruling. */
export function acceptanceOf(group: TypedGroup, question: { marks: number }): boolean | undefined {
  if (group.ruling === undefined) return undefined;
  const kind = kindOfMarks(group.ruling, outOfFor(group, question));
  return kind === "partly" ? undefined : kind === "right";
}
