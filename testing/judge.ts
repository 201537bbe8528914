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
