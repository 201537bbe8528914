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
const NO_MARKS = { marks: undefined, parts: undefined };

function keyOf({ questionId = "", attemptId = "", part, wording }: Reach): string {
  return `${questionId}/${part ?? ""} ${attemptId}${wording === undefined ? "" : ` ${wording}`}`;
}

export function rulingOn(rulings: Rulings, reach: Reach): Ruling | undefined {
  return rulings[keyOf(reach)];
}

/** For rulings that were sent as a list, which spares repeating each wording as a key. */
export function rulingsFrom(list: Ruling[]): Rulings {
  return Object.fromEntries(list.map((ruling) => [keyOf(ruling.covers), ruling]));
}

export function withRuling(rulings: Rulings, ruling: Ruling): Rulings {
  const key = keyOf(ruling.covers);
  const { [key]: undone, ...others } = rulings;
  const isEmpty = (ruling.marks ?? ruling.counts ?? ruling.regrade ?? ruling.comment) === undefined;
  return isEmpty ? others : { ...rulings, [key]: ruling };
}

/** A change to some of what one reach's ruling says. What it leaves out stays as it is. */
export interface Adjustment {
  covers: Reach;
  /** Null takes the marks back. New marks also replace the `parts`. */
  marks?: number | null;
  parts?: boolean[];
  /** An empty one takes the comment back. */
  comment?: string;
  /** Whether a late response counts. */
  counts?: boolean;
}

export function adjusted(rulings: Rulings, adjustment: Adjustment): Ruling {
  const { covers, marks, parts, comment, counts } = adjustment;
  return {
    ...rulingOn(rulings, covers),
    covers,
    ...(marks !== undefined && (marks === null ? NO_MARKS : { marks, parts })),
    ...(comment !== undefined && { comment: comment || undefined }),
    ...(counts !== undefined && { counts: counts || undefined }),
  };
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
