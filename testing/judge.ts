import { expect } from "vitest";
import type { Asked, Judgement } from "@/lib/judge/verdict";
import type { Marking } from "@/lib/quiz/quiz";
import { mark } from "@/lib/server/judge/marking";

/** For tests. The answer comes first in `right`, and then the keywords, parted by semicolons. */
export function judged(
  question: string,
  right: string,
  typed: string,
  marking: Marking = "standard",
  more: Partial<Asked> = {},
): Judgement {
  const [answer = "", ...keywords] = right.split("; ");
  return mark(
    { question, answer, keywords, wrong: [], otherAnswers: [], language: "en", ...more },
    typed,
    marking,
  );
}

export type Case = [question: string, right: string, accepted: string[], refused: string[]];

export function check(
  rule: string,
  cases: Case[],
  marking: Marking = "standard",
  more: Partial<Asked> = {},
): void {
  for (const [question, right, accepted, refused] of cases) {
    for (const typed of accepted) {
      expect
        .soft(judged(question, right, typed, marking, more), typed)
        .toMatchObject({ verdict: "accepted", rule });
    }
    for (const typed of refused)
      expect.soft(judged(question, right, typed, marking, more).verdict, typed).toBe("wrong");
  }
}

/** Each typed text must be right, or else be wrong by the named rule. A "?" after it means close. */
export function expectMarks(
  question: string,
  answer: string,
  right: string[],
  wrong: Record<string, string[]>,
  more: Partial<Asked> = {},
): void {
  const verdictOn = (typed: string): string => {
    const { verdict, close, rule } = judged(question, "", typed, "standard", { answer, ...more });
    return verdict === "wrong" ? rule + (close ? "?" : "") : "right";
  };
  for (const [expected, texts] of Object.entries({ right, ...wrong }))
    for (const typed of texts) expect.soft(verdictOn(typed), typed).toBe(expected);
}
