import type { Outcome } from "@/lib/play/marks/outcome";

/** How a class did on one question. Whoever passed it, or answered late, did reach it. */
export interface QuestionCounts {
  right: number;
  passed: number;
  reached: number;
}

/** Scores from `from` to `to`, both included. */
export interface Band {
  from: number;
  to: number;
  count: number;
}

export const MOST_HARDEST = 10;
const MOST_BANDS = 11;

export function countsOf(outcomes: Outcome[]): QuestionCounts {
  const count = (kind: Outcome["kind"]): number =>
    outcomes.filter((outcome) => outcome.kind === kind).length;
  return {
    right: count("right"),
    passed: count("passed"),
    reached: outcomes.length - count("unanswered"),
  };
}

/** From 0 to 1. Undefined where there was nothing to get. */
export function shareOf(part: number, whole: number): number | undefined {
  return whole === 0 ? undefined : part / whole;
}

export function perCentOf(part: number, whole: number): number | undefined {
  const share = shareOf(part, whole);
  return share === undefined ? undefined : Math.round(share * 100);
}

/** Those that somebody missed: the lowest share right first, and then the most often missed. */
export function hardestOf<Question extends QuestionCounts & { isDropped: boolean }>(
  questions: Question[],
): Question[] {
  return questions
    .filter(({ isDropped, right, reached }) => !isDropped && right < reached)
    .sort(
      (one, other) =>
        one.right * other.reached - other.right * one.reached || other.reached - one.reached,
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
