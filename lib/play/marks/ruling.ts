import type { Grade } from "./grade";

/**
 * The responses that a ruling covers: all to a question, those with one wording, or those in one
 * attempt. It matches on facts stored with each response, so it covers future responses too.
 */
export interface Reach {
  questionId?: string;
  wording?: string;
  /** With this, `wording` is that of one gap, counted from 0, and any marks mean that it is right. */
  part?: number;
  attemptId?: string;
}

/** A person's decision, which alone can change a grade. An empty one undoes the one before. */
export interface Ruling {
  covers: Reach;
  /** Replaces the judge's marks. */
  marks?: number;
  /** Which parts those marks are for. */
  parts?: boolean[];
  /** For the player to read with their marks. */
  comment?: string;
  /** True counts a late response, and false drops a question. */
  counts?: boolean;
  /** The judge's grade under another marking, which the person has chosen for this player. */
  regrade?: Grade;
}

/** The rulings in force: one for each reach. */
export type Rulings = Readonly<Record<string, Ruling>>;

export const NO_RULINGS: Rulings = {};

function keyOf({ questionId = "", attemptId = "", part, wording }: Reach): string {
  return `${questionId}/${part ?? ""} ${attemptId}${wording === undefined ? "" : ` ${wording}`}`;
}

export function rulingOn(rulings: Rulings, reach: Reach): Ruling | undefined {
  return rulings[keyOf(reach)];
}

export function withRuling(rulings: Rulings, ruling: Ruling): Rulings {
  const key = keyOf(ruling.covers);
  const { [key]: undone, ...others } = rulings;
  const isEmpty = (ruling.marks ?? ruling.counts ?? ruling.regrade ?? ruling.comment) === undefined;
  return isEmpty ? others : { ...rulings, [key]: ruling };
}

/** Whether a ruling only repeats the one in force, as it does when it arrives twice. */
export function isInForce(rulings: Rulings, ruling: Ruling): boolean {
  const said = ({ marks, parts, comment, counts }: Partial<Ruling> = {}): string =>
    JSON.stringify([marks, parts, comment, counts]);
  return said(rulingOn(rulings, ruling.covers)) === said(ruling);
}

export function isDropped(rulings: Rulings, questionId: string): boolean {
  return rulingOn(rulings, { questionId })?.counts === false;
}
