import { foldText } from "@/lib/quiz/text";

/** A teacher's word on the marks. The opposite one, or `counts: null`, undoes it. */
export type Ruling =
  | { type: "rule"; questionId: string; typed: string; counts: boolean | null }
  | { type: "drop"; questionId: string; isDropped: boolean }
  | { type: "countLate"; attemptId: string; isCounted: boolean };

/** The rulings in force, by what each is about. */
export type Rulings = ReadonlyMap<string, boolean>;

export const NO_RULINGS: Rulings = new Map();

/** Equal for answers that a teacher would call the same: "Holland", "holland" and "Holland." */
export function typedKey(typed: string): string {
  const folded = foldText(typed);
  return folded.replace(/(\p{L}) ?[.!?]{1,5}$/u, "$1");
}

const about = {
  typed: (questionId: string, typed: string): string => `typed ${questionId} ${typedKey(typed)}`,
  question: (questionId: string): string => `question ${questionId}`,
  late: (attemptId: string): string => `late ${attemptId}`,
};

function entryOf(ruling: Ruling): [string, boolean | undefined] {
  switch (ruling.type) {
    case "rule":
      return [about.typed(ruling.questionId, ruling.typed), ruling.counts ?? undefined];
    case "drop":
      return [about.question(ruling.questionId), ruling.isDropped || undefined];
    case "countLate":
      return [about.late(ruling.attemptId), ruling.isCounted || undefined];
  }
}

export function changesRulings(rulings: Rulings, ruling: Ruling): boolean {
  const [key, value] = entryOf(ruling);
  return rulings.get(key) !== value;
}

export function applyRuling(rulings: Rulings, ruling: Ruling): Rulings {
  const [key, value] = entryOf(ruling);
  const after = new Map(rulings);
  if (value === undefined) after.delete(key);
  else after.set(key, value);
  return after;
}

/** Whether the teacher has said that this answer counts, or that it does not. */
export function rulingOn(rulings: Rulings, questionId: string, typed: string): boolean | undefined {
  return rulings.size === 0 ? undefined : rulings.get(about.typed(questionId, typed));
}

/** The `typedKey` of each answer to this question that has a ruling. */
export function ruledAnswers(rulings: Rulings, questionId: string): string[] {
  const start = about.typed(questionId, "");
  return [...rulings.keys()].flatMap((key) =>
    key.startsWith(start) ? key.slice(start.length) : [],
  );
}

export function isDropped(rulings: Rulings, questionId: string): boolean {
  return rulings.size > 0 && rulings.has(about.question(questionId));
}

/** An attempt has at most one late answer: to the question that was on screen at its end. */
export function isLateCounted(rulings: Rulings, attemptId: string): boolean {
  return rulings.has(about.late(attemptId));
}
