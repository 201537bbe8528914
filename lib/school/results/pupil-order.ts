import type { Outcome } from "@/lib/play/marks/outcome";
import { marksFor } from "./answered";
import { outcomeAt } from "./results";
import type { PupilResult, QuestionResult } from "./results";

/** By name from A, by mark from the best, or by a question's number with the most marks first. */
export interface PupilOrder {
  by: "name" | "mark" | number;
  isReversed: boolean;
}

export const BY_NAME: PupilOrder = { by: "name", isReversed: false };
export const OUTCOME_KINDS: Outcome["kind"][] = [
  "right",
  "partly",
  "wrong",
  "blank",
  "passed",
  "late",
  "unanswered",
];

/** Ties are sorted by name. Pupils who never began stay last in either direction. */
export function sortPupils(
  pupils: PupilResult[],
  { by, isReversed }: PupilOrder,
  locale: string,
  questions: QuestionResult[] = [],
): PupilResult[] {
  const names = new Intl.Collator(locale, { numeric: true });
  const byName = pupils.toSorted((one, other) => names.compare(one.name, other.name));
  if (by === "name") return isReversed ? byName.reverse() : byName;
  const question = questions.find(({ number }) => number === by);
  function placeOf(pupil: PupilResult): number {
    if (!question) return pupil.rank ?? 0;
    const outcome = outcomeAt(pupil, question);
    return OUTCOME_KINDS.indexOf(outcome.kind) - marksFor(outcome) * OUTCOME_KINDS.length;
  }
  return byName.sort(
    (one, other) =>
      Number(!one.best) - Number(!other.best) ||
      (placeOf(one) - placeOf(other)) * (isReversed ? -1 : 1),
  );
}
