import type { Adjustment, Rulings } from "@/lib/play/marks/ruling";
import { rulesOf } from "@/lib/quiz/types/types";
import type { Award } from "@/lib/school/results/typed-groups";
import type { Pile, PileAnswer } from "./piles";

/** One ruling for each wording, so that no ruling's reach depends on how they were grouped. */
export interface Press {
  made: Adjustment[];
  /** What puts everything back as it was. */
  undone: Adjustment[];
}

const TAKEN_BACK = { marks: null };

/**
 * What Enter gives for these ticks. Where the judge found no point it gives nothing, until the
 * teacher has chosen ticks: such an answer waits because it may be right in other words.
 */
export function offerForTicks(
  { question, outOf }: Pile,
  ticks: boolean[],
  areChosen: boolean,
): Award | undefined {
  const marks = rulesOf(question).results.marksForTicks?.(ticks, outOf);
  return marks === undefined || (marks === 0 && !areChosen) ? undefined : { marks, parts: ticks };
}

/** What Enter gives where there is nothing to tick: the judge's marks, if it gave them all some. */
export function offerOfJudge([first, ...others]: PileAnswer[]): Award | undefined {
  const marks = first?.judged.marks;
  return marks && others.every(({ judged }) => judged.marks === marks) ? { marks } : undefined;
}

/** Without an `award`, it takes the teacher's marks back. */
export function marking(answers: PileAnswer[], award: Award | undefined): Press {
  return {
    made: answers.map(({ covers }) => ({ covers, ...(award ?? TAKEN_BACK) })),
    undone: answers.map(({ covers, ruled }) => ({ covers, ...(ruled ?? TAKEN_BACK) })),
  };
}

export function commenting(answers: PileAnswer[], comment: string): Press {
  return {
    made: answers.flatMap(({ commentCovers }) =>
      commentCovers.map((covers) => ({ covers, comment })),
    ),
    undone: answers.flatMap(({ commentCovers, comment }) =>
      commentCovers.map((covers) => ({ covers, comment })),
    ),
  };
}

/** The room's comments, each once: this question's before the others', and the newest first. */
export function earlierComments(rulings: Rulings, questionId: string): string[] {
  const newest = Object.values(rulings).reverse();
  const own = newest.filter(({ covers }) => covers.questionId === questionId);
  return [...new Set([...own, ...newest].flatMap(({ comment }) => comment ?? []))];
}
