import type { Adjustment, Rulings } from "@/lib/play/marks/ruling";
import type { Award } from "@/lib/school/results/typed-groups";
import type { PileAnswer } from "./piles";

/** One ruling for each wording, so that no ruling's reach depends on how they were grouped. */
export interface Press {
  made: Adjustment[];
  /** What puts everything back as it was. */
  undone: Adjustment[];
}

const TAKEN_BACK = { marks: null };

/** Without an `award`, it takes the teacher's marks back. */
export function marking(answers: PileAnswer[], award: Award | undefined): Press {
  return {
    made: answers.map(({ covers }) => ({ covers, ...(award ?? TAKEN_BACK) })),
    undone: answers.map(({ covers, ruled }) => ({ covers, ...(ruled ?? TAKEN_BACK) })),
  };
}

export function commenting(answers: PileAnswer[], comment: string): Press {
  return {
    made: answers.map(({ commentCovers: covers }) => ({ covers, comment })),
    undone: answers.map(({ commentCovers: covers, comment }) => ({ covers, comment })),
  };
}

/** The room's comments, each once: this question's before the others', and the newest first. */
export function earlierComments(rulings: Rulings, questionId: string): string[] {
  const newest = Object.values(rulings).reverse();
  const own = newest.filter(({ covers }) => covers.questionId === questionId);
  return [...new Set([...own, ...newest].flatMap(({ comment }) => comment ?? []))];
}
