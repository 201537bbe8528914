import type { Paper, Reply } from "@/lib/school/pupil/paper";
import { questionIdsOf } from "@/lib/school/room/questions";
import type { Room } from "@/lib/school/room/room";
import { isDropped, isLateCounted, rulingOn } from "./rulings";

export interface Given {
  kind: "right" | "wrong" | "late";
  typed: string;
  /** With any ruling. A late answer may be right and still earn nothing, until it is counted. */
  isRight: boolean;
  close: boolean;
  isRuled: boolean;
  cameLate: boolean;
}

/** One pupil and one question. */
export type Cell = Given | { kind: "passed" } | { kind: "notReached" };

export interface Marked {
  attemptId: string;
  /** One for each of the room's questions, dropped ones included. */
  cells: Cell[];
  score: number;
  /** How many questions got an answer. */
  answered: number;
}

export interface HandedPaper {
  attemptId: string;
  paper: Paper;
}

export function isGiven(cell: Cell): cell is Given {
  return "typed" in cell;
}

export function outOf(room: Room): number {
  return questionIdsOf(room).filter((id) => !isDropped(room.rulings, id)).length;
}

function cellOf({ rulings }: Room, attemptId: string, reply: Reply | undefined): Cell {
  if (!reply) return { kind: "notReached" };
  if (reply.kind === "passed") return { kind: "passed" };
  const { questionId, typed, close } = reply;
  const ruling = rulingOn(rulings, questionId, typed);
  const isRight = ruling ?? reply.isRight;
  const cameLate = reply.kind === "late";
  const waits = cameLate && !isLateCounted(rulings, attemptId);
  const kind = waits ? "late" : isRight ? "right" : "wrong";
  return { kind, typed, isRight, close, isRuled: ruling !== undefined, cameLate };
}

export interface Tally extends Pick<Marked, "score" | "answered"> {
  /** Holds a late answer that the teacher has not counted. */
  hasLate: boolean;
}

/** Rulings are applied on reading, so one ruling reaches every pupil, page and export. */
export function tallyOf(room: Room, { attemptId, paper }: HandedPaper): Tally {
  const tally = { score: 0, answered: 0, hasLate: false };
  // A question may be passed many times, but is answered once at most.
  for (const reply of paper) {
    const cell = cellOf(room, attemptId, reply);
    if (isGiven(cell)) tally.answered += 1;
    if (cell.kind === "late") tally.hasLate = true;
    if (cell.kind === "right" && !isDropped(room.rulings, reply.questionId)) tally.score += 1;
  }
  return tally;
}

export function markPaper(room: Room, handed: HandedPaper): Marked {
  const { attemptId, paper } = handed;
  const replies = new Map(paper.map((reply) => [reply.questionId, reply]));
  const cells = questionIdsOf(room).map((id) => cellOf(room, attemptId, replies.get(id)));
  const { score, answered } = tallyOf(room, handed);
  return { attemptId, cells, score, answered };
}

/** The earliest of a pupil's best. Undefined if they never began. */
export function markBest(room: Room, papers: HandedPaper[]): Marked | undefined {
  const marked = papers.map((paper) => markPaper(room, paper));
  const top = Math.max(...marked.map(({ score }) => score));
  return marked.find(({ score }) => score === top);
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
