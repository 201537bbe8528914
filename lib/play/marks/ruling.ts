import type { Grade } from "./grade";

/**
 * Names the responses that a ruling covers, by facts that are stored with them: all to a question,
 * those with one wording, or that of one attempt. So it covers those that are yet to come too.
 */
export interface Reach {
  questionId?: string;
  wording?: string;
  attemptId?: string;
}

/** A person's word, which is all that can change a grade. One that says nothing undoes the last. */
export interface Ruling {
  covers: Reach;
  /** In place of the judge's. */
  marks?: number;
  /** True counts a late response, and false drops a question. */
  counts?: boolean;
  /** The judge's grade under another marking, which the person has chosen for this player. */
  regrade?: Grade;
}

/** The rulings in force: one for each reach. */
export type Rulings = Readonly<Record<string, Ruling>>;

export const NO_RULINGS: Rulings = {};

function keyOf({ questionId = "", attemptId = "", wording }: Reach): string {
  return `${questionId} ${attemptId}${wording === undefined ? "" : ` ${wording}`}`;
}

export function rulingOn(rulings: Rulings, reach: Reach): Ruling | undefined {
  return rulings[keyOf(reach)];
}

export function withRuling(rulings: Rulings, ruling: Ruling): Rulings {
  const key = keyOf(ruling.covers);
  const { [key]: undone, ...others } = rulings;
  const isEmpty = (ruling.marks ?? ruling.counts ?? ruling.regrade) === undefined;
  return isEmpty ? others : { ...rulings, [key]: ruling };
}

/** Whether it says what is in force already, as one that arrives twice does. */
export function isInForce(rulings: Rulings, { covers, marks, counts }: Ruling): boolean {
  const standing = rulingOn(rulings, covers);
  return standing?.marks === marks && standing?.counts === counts;
}

export function isDropped(rulings: Rulings, questionId: string): boolean {
  return rulingOn(rulings, { questionId })?.counts === false;
}
