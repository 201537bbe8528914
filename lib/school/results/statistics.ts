import type { Outcome } from "@/lib/play/marks/outcome";
import { isWaiting } from "@/lib/play/marks/waiting";
import { marksFor } from "./answered";

/** How a class did on one question. Whoever passed it, left it blank or was late did reach it. */
export interface QuestionCounts {
  /** Those with full marks. */
  right: number;
  passed: number;
  blank: number;
  reached: number;
  /** Those who reached it, less those whose answer in a test waits for a person. */
  marked: number;
  /** All of their marks together. */
  earned: number;
}

type Counted = QuestionCounts & { marks: number };

/** Scores from `from` to `to`, both included. */
export interface Band {
  from: number;
  to: number;
  count: number;
}

export const MOST_HARDEST = 10;
const MOST_BANDS = 11;

/** A round is scored as it is played, so there the judge's verdict stands while an answer waits. */
export function countsOf(outcomes: Outcome[], isRound = false): QuestionCounts {
  const settled = outcomes.filter((outcome) => isRound || !isWaiting(outcome));
  const count = (kind: Outcome["kind"]): number =>
    settled.filter((outcome) => outcome.kind === kind).length;
  const reached = outcomes.length - count("unanswered");
  return {
    right: count("right"),
    passed: count("passed"),
    blank: count("blank"),
    reached,
    marked: settled.length - count("unanswered"),
    earned: settled.reduce((sum, outcome) => sum + marksFor(outcome), 0),
  };
}

export function meanMarksOf({ earned, marked }: QuestionCounts): number | undefined {
  return shareOf(earned, marked);
}

/** The marks that the class could have earned on the answers that have been marked. */
export function marksOnOffer({ marked, marks }: Counted): number {
  return marked * marks;
}

/** From 0 to 1. Undefined where there was nothing to get. */
export function shareOf(part: number, whole: number): number | undefined {
  return whole === 0 ? undefined : part / whole;
}

export function perCentOf(part: number, whole: number): number | undefined {
  const share = shareOf(part, whole);
  return share === undefined ? undefined : Math.round(share * 100);
}

/** Those that cost somebody marks: the most marks lost a pupil first, and then the most often met. */
export function hardestOf<Question extends Counted & { isDropped: boolean }>(
  questions: Question[],
): Question[] {
  const lost = (question: Question): number => marksOnOffer(question) - question.earned;
  return questions
    .filter((question) => !question.isDropped && lost(question) > 0)
    .sort(
      (one, other) =>
        lost(other) * one.marked - lost(one) * other.marked || other.marked - one.marked,
    )
    .slice(0, MOST_HARDEST);
}

/** Bands of one width from 0 up. Full marks always has a band, which may be narrower. */
export function spreadOf(scores: number[], outOf: number): Band[] {
  const width = Math.ceil((outOf + 1) / MOST_BANDS);
  return Array.from({ length: Math.floor(outOf / width) + 1 }, (_, band) => {
    const from = band * width;
    const to = Math.min(from + width - 1, outOf);
    return { from, to, count: scores.filter((score) => score >= from && score <= to).length };
  });
}

export function meanOf(values: number[]): number | undefined {
  return values.length === 0 ? undefined : values.reduce((sum, one) => sum + one) / values.length;
}

export function averagesOf(scores: number[]): { mean: number; median: number } | undefined {
  const sorted = scores.toSorted((one, other) => one - other);
  const middle = (sorted.length - 1) / 2;
  const [below, above] = [sorted[Math.floor(middle)], sorted[Math.ceil(middle)]];
  const mean = meanOf(sorted);
  if (mean === undefined || below === undefined || above === undefined) return undefined;
  return { mean, median: (below + above) / 2 };
}
