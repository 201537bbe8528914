import { createJudge } from "@/lib/judge/judge";
import type { Asked, Judge, Judgement } from "@/lib/judge/verdict";
import { askWorker } from "@/lib/server/worker-thread";
import { LIBRARIES } from "./libraries";

/** All that one verdict depends on. */
export type Case = Parameters<Judge>;

/** The most judging, in estimated microseconds, that is done at once on the server's thread. */
const BRIEF = 15_000;
/** Room for several full rooms that all answer at once. */
const MOST_WAITING = 1000;

const judgeNow: Judge = createJudge(LIBRARIES);
let sitting = judgeNow;

/** The judge, with the dictionaries on this computer. */
export const mark: Judge = (asked, typed, marking) => sitting(asked, typed, marking);

/** The length after normalising, since one ligature can expand to many letters. */
function lengthOf(...texts: string[]): number {
  return texts.join("").normalize("NFKC").length;
}

/** A rough upper bound. Each typed word may be compared with each word of the author's answers. */
function microsecondsAtMost([asked, typed]: Case): number {
  const { question, answer, keywords, wrong, otherAnswers } = asked;
  const compared = (lengthOf(typed) + 20) * (lengthOf(answer, ...keywords, ...wrong) + 20);
  const readings = (1 + keywords.length) * Math.min(3 * lengthOf(typed), 600);
  const once = compared / 20 + readings + lengthOf(question, ...otherAnswers) / 2;
  // A ruled text of the same wording is judged too. Likeness needs the thesaurus, and so the judge's thread.
  const ruled = asked.rulings?.map((ruling) => ruling.typed) ?? [];
  return ruled.length > 0 ? 2 * once + ruled.length + lengthOf(...ruled) / 10 : once;
}

function isSameList(one: readonly string[], other: readonly string[]): boolean {
  return one.length === other.length && one.every((text, at) => text === other[at]);
}

function isSameScheme(one: Asked, other: Asked): boolean {
  return (
    one.answer === other.answer &&
    one.language === other.language &&
    one.markAs === other.markAs &&
    one.form === other.form &&
    one.isPoint === other.isPoint &&
    isSameList(one.keywords, other.keywords) &&
    isSameList(one.wrong, other.wrong) &&
    isSameList(one.otherAnswers, other.otherAnswers) &&
    JSON.stringify(one.otherPoints) === JSON.stringify(other.otherPoints) &&
    JSON.stringify(one.rulings) === JSON.stringify(other.rulings)
  );
}

function isSameCase([asked, typed, marking]: Case, other: Case): boolean {
  return typed === other[1] && marking === other[2] && isSameScheme(asked, other[0]);
}

class SlowCase extends Error {
  constructor(readonly slow: Case) {
    super("This verdict is for the judge's thread.");
  }
}

/** Algebra and meaning are left to the judge's thread, so that the server's own never loads them. */
function judgeBriefly(one: Case): Judgement {
  const tooSlow = (): never => {
    throw new SlowCase(one);
  };
  return createJudge({ ...LIBRARIES, algebra: tooSlow, lexicon: tooSlow })(...one);
}

/**
 * Runs `work`, which may call `mark`. Rules are synchronous, so a slow verdict aborts the work, is
 * computed in a worker thread, and is ready when the work is run again. The work must therefore
 * store nothing before it has its verdicts, unless in a transaction.
 */
export async function withJudge<Value>(work: () => Value): Promise<Value> {
  const known = new Map<string, [Case, Judgement][]>();
  const remember = (one: Case, judgement: Judgement): Judgement => {
    known.set(one[0].question, [...(known.get(one[0].question) ?? []), [one, judgement]]);
    return judgement;
  };
  for (;;) {
    let spare = BRIEF;
    sitting = (...one) => {
      const found = known.get(one[0].question)?.find(([other]) => isSameCase(one, other));
      if (found) return found[1];
      spare -= microsecondsAtMost(one);
      if (spare < 0) throw new SlowCase(one);
      return remember(one, judgeBriefly(one));
    };
    let slow: Case;
    try {
      return work();
    } catch (error) {
      if (!(error instanceof SlowCase)) throw error;
      slow = error.slow;
    } finally {
      sitting = judgeNow;
    }
    remember(slow, await askWorker<Judgement>("judge", slow, MOST_WAITING));
  }
}
