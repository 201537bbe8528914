import { RULES, shareOfMarks } from "@/lib/play/marks/grade";
import { answersOfParts, partsIn } from "@/lib/quiz/part";
import { oneMarkEach, partsJudged, tooFewParts } from "@/lib/quiz/types/by-parts";
import type { TypeRules } from "@/lib/quiz/types/type";
import { drafting } from "./drafting";

/** With fewer marks than points, any so many of the points earn them all. */
function marksForPoints(made: boolean[], outOf: number): number {
  const needed = Math.min(made.length, outOf);
  return shareOfMarks(Math.min(made.filter(Boolean).length, needed), needed, outOf);
}

export const points: TypeRules = {
  input: "writing",
  drafting,
  usualMarks: oneMarkEach,
  problems: (question) => tooFewParts(question, 1),
  deal: () => [],
  blanks: () => ({ count: 1 }),
  grade(question, [text = ""], outOf, judge) {
    const judgements = partsIn(question).map((part) => judge(part, text, true));
    const judged = partsJudged(judgements);
    const marksIfDoubts = (areMade: boolean): number =>
      marksForPoints(
        judgements.map(({ close, verdict }) => (close ? areMade : verdict !== "wrong")),
        outOf,
      );
    // A doubtful point needs no person unless it could change the marks.
    const close = marksIfDoubts(true) !== marksIfDoubts(false);
    const marks = marksForPoints(judged.parts, outOf);
    return { marks, outOf, ...judged, rule: RULES.parts, close };
  },
  results: { partName: "point", mistakes: () => [], marksForTicks: marksForPoints },
  key: (question) => answersOfParts(question).join("; "),
};
