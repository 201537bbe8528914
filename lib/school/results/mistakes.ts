import { collect } from "@/lib/common/collect";
import type { Outcome } from "@/lib/play/marks/outcome";
import { textsOf, wordingOf } from "@/lib/play/marks/script";
import { isWaiting } from "@/lib/play/marks/waiting";
import { BLANK_QUESTION } from "@/lib/quiz/quiz";
import { rulesOf } from "@/lib/quiz/types/types";
import type { TaskItem } from "@/lib/school/activity/activity";
import { hasUntoldParts, isAnswer } from "./answered";
import { commonest, isPicked } from "./typed-groups";

export interface CommonMistake {
  /** As most of them wrote it. */
  typed: string;
  isPicked: boolean;
  count: number;
}

interface PartCounts {
  right: number;
  /** Those who missed it and lost marks. Where any two of three points will do, no one point is to blame. */
  lost: number;
  mistakes: CommonMistake[];
}

/** Where a class lost its marks on one question. */
export interface Breakdown {
  /** Those whose parts are known, which they are not for marks from paper or an answer that waits. */
  pupils: number;
  parts: PartCounts[];
  /** Where only some of the points are needed: those who lost marks by making too few. */
  tooFew: number;
  /** Those that belong to no one part. */
  mistakes: CommonMistake[];
}

const MOST_MISTAKES = 3;

/** `outcomes` holds one for each pupil. A blank has none of the parts, and is no wrong answer. */
export function breakdownOf(item: TaskItem, outcomes: Outcome[]): Breakdown {
  const question = item.origin?.question ?? BLANK_QUESTION;
  const { results } = rulesOf(item);
  const known = outcomes.filter(
    (one) => one.kind !== "unanswered" && !hasUntoldParts(one) && !isWaiting(one),
  );
  const inTime = known.filter(isAnswer).filter(({ kind }) => kind !== "late");
  const made = inTime
    .filter(({ kind }) => kind !== "right")
    .flatMap((response) =>
      results
        .mistakes(question, textsOf(response), response.grade.parts)
        .map((mistake) => ({ ...mistake, isPicked: isPicked(response) })),
    );

  function commonestFor(part: number | undefined): CommonMistake[] {
    const own = made.filter((mistake) => mistake.part === part);
    // Choices that differ only in case, such as Co and CO, are different choices.
    return [...collect(own, (one) => (one.isPicked ? one.text : wordingOf(one.text))).values()]
      .sort((one, other) => other.length - one.length)
      .slice(0, MOST_MISTAKES)
      .map((alike) => ({
        typed: commonest(alike.map(({ text }) => text)) ?? "",
        isPicked: alike.some((one) => one.isPicked),
        count: alike.length,
      }));
  }

  const hasSpares = results.marksForTicks !== undefined && item.marks < item.parts.length;
  const parts = item.parts.map((_, part): PartCounts => {
    const without = inTime.filter(({ grade }) => !grade.parts[part]);
    const right = inTime.length - without.length;
    const spared = without.filter((one) => one.kind === "right");
    const lost = hasSpares ? 0 : known.length - right - spared.length;
    return { right, lost, mistakes: commonestFor(part) };
  });
  const short = inTime.filter((one) => one.kind !== "right");
  const tooFew = hasSpares ? short.length : 0;
  return { pupils: known.length, parts, tooFew, mistakes: commonestFor(undefined) };
}
