import type { Asked, Judgement } from "@/lib/judge/verdict";
import { askWorker } from "@/lib/server/worker-thread";
import { judgeNow, withJudge } from "./marking";
import type { Case } from "./marking";

/** The most judging that one request may do on the server's thread, by `microsecondsAtMost`. */
const BRIEF = 15_000;
/** Room for several full rooms that all answer at once. */
const MOST_WAITING = 1000;
const NO_VERDICT: Judgement = { verdict: "wrong", close: false, rule: "different" };

/** As the judge reads them: one ligature can stand for several words. */
function lengthOf(...texts: string[]): number {
  return texts.join("").normalize("NFKC").length;
}

/** Roughly. Each typed word may be tried against each of the author's, and the rest is only read. */
function microsecondsAtMost([asked, typed]: Case): number {
  const { question, answer, keywords, wrong, otherAnswers } = asked;
  const compared = (lengthOf(typed) + 20) * (lengthOf(answer, ...keywords, ...wrong) + 20);
  return compared / 20 + lengthOf(question, ...otherAnswers) / 2;
}

function isSameList(one: readonly string[], other: readonly string[]): boolean {
  return one.length === other.length && one.every((text, at) => text === other[at]);
}

function isSameScheme(one: Asked, other: Asked): boolean {
  return (
    one.answer === other.answer &&
    one.language === other.language &&
    isSameList(one.keywords, other.keywords) &&
    isSameList(one.wrong, other.wrong) &&
    isSameList(one.otherAnswers, other.otherAnswers)
  );
}

/**
 * Rules ask the judge in the middle of a transaction, and cannot wait. So a request first rehearses
 * its move to learn what will be asked, has the slow verdicts worked out in another thread, and then
 * makes the move with those at hand.
 */
export class VerdictsAhead {
  /** By the question's text. */
  private readonly found = new Map<string, [Case, Judgement][]>();
  private spareMicroseconds = BRIEF;

  /** Says whether any was new. `rehearsal` is given no true verdicts, so it must store none. */
  async prepare(rehearsal: () => unknown): Promise<boolean> {
    const cases: Case[] = [];
    withJudge((...one) => {
      cases.push(one);
      return NO_VERDICT;
    }, rehearsal);
    let isAnyNew = false;
    for (const one of cases) {
      if (this.find(one)) continue;
      isAnyNew = true;
      this.spareMicroseconds -= microsecondsAtMost(one);
      const judgement =
        this.spareMicroseconds >= 0
          ? judgeNow(...one)
          : await askWorker<Judgement>("judge", one, MOST_WAITING);
      const { question } = one[0];
      this.found.set(question, [...(this.found.get(question) ?? []), [one, judgement]]);
    }
    return isAnyNew;
  }

  /** Whatever was not foreseen is judged on the spot, so the result is the same in any case. */
  use<Value>(work: () => Value): Value {
    return withJudge((...one) => this.find(one) ?? judgeNow(...one), work);
  }

  private find([asked, typed, marking]: Case): Judgement | undefined {
    const isIt = ([one]: [Case, Judgement]): boolean =>
      one[1] === typed && one[2] === marking && isSameScheme(one[0], asked);
    return this.found.get(asked.question)?.find(isIt)?.[1];
  }
}

/** Runs `work`, once the verdicts that its rehearsal asks for are known. */
export async function withVerdictsAhead<Value>(
  rehearsal: () => unknown,
  work: () => Value,
): Promise<Value> {
  const verdicts = new VerdictsAhead();
  await verdicts.prepare(rehearsal);
  return verdicts.use(work);
}
