import { collect } from "@/lib/common/collect";
import type { Sorting, SortingRequest } from "@/lib/judge/learning/sorting";
import { ROOM } from "@/lib/school/room/settings";
import type { Award } from "@/lib/school/results/typed-groups";
import type { Pile, PileAnswer } from "./piles";

/** The answers that wait, or those that the judge or the teacher has marked. */
export type Tray = "waiting" | "marked";

/** Answers that one press marks. They are named by wording, which outlasts any change of order. */
export interface Batch {
  wordings: string[];
  telling: string[];
  /** `like` is the wording of the answer that the teacher gave these marks, or an earlier class's text. */
  proposal?: { label: string; like: string; isEarlier?: boolean };
}

/** An answer that the teacher has marked, in this class or an earlier one. */
interface Precedent {
  typed: string;
  ruled: Award | undefined;
}

/** What the teacher has said of the sorting itself, by wording. */
export interface Regrouping {
  /** Split off, and marked alone. */
  apart: string[];
  /** Proposed for together, and wanted group by group. */
  declined: string[];
}

/** What the desk asks the server to sort. */
export interface SortingOrder {
  questionId: string;
  part?: number;
  answers: SortingRequest["answers"];
}

/** Equal for awards that are the same. */
export function labelOf({ marks, parts = [] }: Award): string {
  const ticked = parts.flatMap((isTicked, at) => (isTicked ? at : []));
  return [marks, ...ticked].join(" ");
}

function awardOf(label: string, { question }: Pile): Award {
  const [marks = 0, ...ticked] = label.split(" ").map(Number);
  if (ticked.length === 0) return { marks };
  return { marks, parts: question.parts.map((_, at) => ticked.includes(at)) };
}

export function standingOf({ ruled, judged }: PileAnswer): Award {
  return ruled ?? judged;
}

export function answersIn({ answers }: Pile, tray: Tray): PileAnswer[] {
  return answers.filter(({ waiting }) => waiting > 0 === (tray === "waiting"));
}

/** Those that wait are sorted beside the teacher's rulings, which the sorting learns from. */
export function sortingOrderFor(
  pile: Pile,
  tray: Tray,
  apart: string[],
): { order: SortingOrder; wordings: string[] } {
  const isLearning = tray === "waiting";
  const sent = isLearning
    ? pile.answers.filter(({ waiting, ruled }) => waiting > 0 || ruled)
    : answersIn(pile, tray);
  const answers = sent.map((answer) => ({
    typed: answer.typed,
    count: answer.playerIds.length,
    judged: labelOf(isLearning ? answer.judged : standingOf(answer)),
    ...(isLearning && answer.ruled && { ruled: labelOf(answer.ruled) }),
    ...(apart.includes(answer.wording) && { isApart: true }),
  }));
  const order = { questionId: pile.question.id, part: pile.part, answers };
  return { order, wordings: sent.map(({ wording }) => wording) };
}

export function batchesFrom({ groups }: Sorting, wordings: string[]): Batch[] {
  return groups.map(({ members, telling, proposal }) => ({
    wordings: members.flatMap((at) => wordings[at] ?? []),
    telling,
    proposal:
      proposal &&
      (typeof proposal.like === "string"
        ? { label: proposal.label, like: proposal.like, isEarlier: true }
        : { label: proposal.label, like: wordings[proposal.like] ?? "" }),
  }));
}

/** The answer that a proposal rests on, for as long as it has the proposed marks. */
export function precedentOf({ proposal }: Batch, pile: Pile): Precedent | undefined {
  if (proposal?.isEarlier) return { typed: proposal.like, ruled: awardOf(proposal.label, pile) };
  const like = proposal && pile.answers.find(({ wording }) => wording === proposal.like);
  return like?.ruled && labelOf(like.ruled) === proposal?.label ? like : undefined;
}

/** Groups for which the same marks are proposed become one, in the place of the first. */
function withProposalsJoined(batches: Batch[]): Batch[] {
  return [...collect(batches, (batch) => batch.proposal?.label ?? batch).values()].map((alike) => ({
    wordings: alike.flatMap(({ wordings }) => wordings),
    telling: alike.flatMap(({ telling }) => telling),
    proposal: alike[0]?.proposal,
  }));
}

function inHandfuls(batch: Batch): Batch[] {
  const most = ROOM.mostAdjustments;
  return Array.from({ length: Math.ceil(batch.wordings.length / most) }, (_, at) => ({
    ...batch,
    wordings: batch.wordings.slice(at * most, (at + 1) * most),
  }));
}

/**
 * Each answer of a tray in exactly one batch, however old the `sorted` ones are. An answer that
 * they do not know stands alone, and so does one that was split off.
 */
export function batchesIn(
  pile: Pile,
  tray: Tray,
  sorted: Batch[],
  { apart, declined }: Regrouping,
): Batch[] {
  const left = new Map(answersIn(pile, tray).map((answer) => [answer.wording, answer]));
  const known = sorted.flatMap((batch) => {
    const members = batch.wordings.flatMap((one) => (!apart.includes(one) && left.get(one)) || []);
    for (const { wording } of members) left.delete(wording);
    const isProposed =
      tray === "waiting" &&
      precedentOf(batch, pile) &&
      !members.some(({ wording }) => declined.includes(wording));
    const alike = collect(members, (one) => tray === "marked" && labelOf(standingOf(one)));
    return [...alike.values()].map((answers) => ({
      wordings: answers.map(({ wording }) => wording),
      telling: batch.telling,
      proposal: isProposed ? batch.proposal : undefined,
    }));
  });
  const alone = [...left.keys()].map((wording) => ({ wordings: [wording], telling: [] }));
  return [...withProposalsJoined(known).flatMap(inHandfuls), ...alone];
}

export function membersOf({ wordings }: Batch, answers: PileAnswer[]): PileAnswer[] {
  return wordings.flatMap((one) => answers.find(({ wording }) => wording === one) ?? []);
}
