import type { Asked, Judge, Ruled } from "@/lib/judge/verdict";
import { partsIn } from "@/lib/quiz/part";
import type { Part } from "@/lib/quiz/part";
import type { Question, QuestionContent } from "@/lib/quiz/quiz";
import { rulesOf } from "@/lib/quiz/types/types";
import { RULES } from "./grade";
import type { Grade } from "./grade";
import { markScript } from "./marking";
import { isResponse } from "./outcome";
import type { MarkedResponse } from "./outcome";
import { rulingsFrom } from "./ruling";
import { textsOf, wordingOf, wordingsOfParts } from "./script";
import type { GradedResponse } from "./script";

/** A teacher's marks for a wording, which stay with the question for their later rooms. */
export interface KeptRuling {
  /** The gap that it is about, counted from 0, or null for a whole answer. */
  part: number | null;
  wording: string;
  /** As they were typed: one text, or one for each gap. */
  texts: string[];
  /** A gap is out of 1. */
  marks: number;
  outOf: number;
  /** The parts that the teacher ticked. */
  ticks: boolean[] | null;
}

/** The judge, and in a room also the rulings that its teacher has kept with a question. */
export type Examiner = Judge & { keptFor?: (question: Question) => KeptRuling[] };

function saidOfWhole({ part, texts, marks, outOf }: KeptRuling): Ruled | undefined {
  const isAllOrNothing = marks === 0 || marks === outOf;
  if (part !== null || !isAllOrNothing) return undefined;
  return { typed: texts.join("; "), right: marks > 0 };
}

function saidOfGap(
  { part, texts, marks, outOf, ticks }: KeptRuling,
  at: number,
): Ruled | undefined {
  if (part !== null) return part === at ? { typed: texts.join(), right: marks > 0 } : undefined;
  // Less than full marks for several gaps does not say which of them was wrong.
  const isSettled = marks === outOf || (marks === 0 && texts.length === 1);
  const [typed, right] = [texts[at], ticks?.[at] ?? (isSettled ? marks > 0 : undefined)];
  return typed && right !== undefined ? { typed, right } : undefined;
}

function saidOfPoint(ruling: KeptRuling, at: number, points: number): Ruled | undefined {
  const { texts, marks, outOf, ticks } = ruling;
  const isSettled = marks === 0 || (marks === outOf && outOf >= points);
  const right = ticks?.[at] ?? (isSettled ? marks > 0 : undefined);
  return right === undefined ? undefined : { typed: texts.join(), right };
}

/** What kept rulings say of a whole answer, or of one gap or point, as the judge takes them. */
export function toldToJudge(
  question: QuestionContent,
  kept: readonly KeptRuling[],
  part?: number,
): Ruled[] {
  const saidBy = (ruling: KeptRuling): Ruled | undefined => {
    if (part === undefined) return saidOfWhole(ruling);
    if (rulesOf(question).isJudgedByPart) return saidOfGap(ruling, part);
    return saidOfPoint(ruling, part, partsIn(question).length);
  };
  // They come with the latest first, and the judge wants it last.
  return kept.flatMap((ruling) => saidBy(ruling) ?? []).reverse();
}

/** None for a text that was itself ruled on, since only the plain verdict tells CO from Co. */
export function rulingsFor(
  question: QuestionContent,
  kept: readonly KeptRuling[],
  typed: string,
  part?: Part,
): Pick<Asked, "rulings"> {
  if (kept.length === 0) return {};
  const [at, wording] = [part ? partsIn(question).indexOf(part) : -1, wordingOf(typed)];
  const isRuled = kept.some(
    (ruling) => (ruling.part ?? at) === at && wordingOf(ruling.texts.join("; ")) === wording,
  );
  return isRuled ? {} : { rulings: toldToJudge(question, kept, at < 0 ? undefined : at) };
}

/** Whether the question lists a text as wrong that the ruling accepts, or the other way round. */
export function goesAgainstList(question: QuestionContent, ruling: KeptRuling): boolean {
  const isAgainst = (
    { keywords = [], wrong = [] }: { keywords?: string[]; wrong?: string[] },
    { typed, right }: Ruled,
  ): boolean => (right ? wrong : keywords).some((one) => wordingOf(one) === wordingOf(typed));
  const parts = partsIn(question);
  if (parts.length > 1)
    return parts.some((part, at) =>
      toldToJudge(question, [ruling], at).some((said) => isAgainst(part, said)),
    );
  const { texts, marks, outOf } = ruling;
  return [marks > 0, marks === outOf].some((right) =>
    isAgainst(parts[0] ?? question, { typed: texts.join(), right }),
  );
}

/** The rulings that a response was graded by, which may have been removed since. */
export function keptIn(response: MarkedResponse): KeptRuling[] {
  const { marks, outOf, parts, rule, reasons = [] } = response.judged;
  const [{ wording }, texts] = [response, textsOf(response)];
  const ticks = parts.length > 0 ? parts : null;
  if (rule === RULES.kept) return [{ part: null, wording, texts, marks, outOf, ticks }];
  return wordingsOfParts(response).flatMap((wording, part) => {
    const ruling = { part, wording, texts: texts.slice(part, part + 1), outOf: 1, ticks: null };
    return reasons[part]?.rule === RULES.kept ? { ...ruling, marks: Number(parts[part]) } : [];
  });
}

/** The response's grade, with the marks that were given before to its wording or to its gaps. */
export function gradeAsKept(response: GradedResponse, kept: readonly KeptRuling[]): Grade {
  const questionId = "";
  const rulings = rulingsFrom(
    kept.map(({ part, wording, marks, ticks }) => ({
      covers: { questionId, wording, part: part ?? undefined },
      marks,
      parts: ticks ?? undefined,
    })),
  );
  const [outcome] = markScript({ steps: [{ questionId, kind: "answered", ...response }], rulings });
  if (!outcome || !isResponse(outcome) || !outcome.isRuled) return response.grade;
  const { grade } = outcome;
  const asKept = { rule: RULES.kept, close: false };
  // Each part keeps a reason, without which this room's teacher could not rule on one gap.
  const reasons = response.grade.reasons?.map((_, at) => {
    const reason = grade.reasons?.[at];
    return reason && reason.rule !== RULES.ruling ? reason : asKept;
  });
  return { ...grade, ...(grade.rule === RULES.ruling && asKept), ...(reasons && { reasons }) };
}
