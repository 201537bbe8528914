import type { Marking } from "@/lib/quiz/quiz";

export const VERDICTS = ["correct", "accepted", "wrong"] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface Judgement {
  /** `accepted` is right but not exact: "I can accept that". */
  verdict: Verdict;
  /** Wrong, but near enough that a person might rule otherwise. */
  close: boolean;
  /** The name of the rule that decided. */
  rule: string;
}

/** All that the judge is told about a question. */
export interface Asked {
  question: string;
  answer: string;
  keywords: readonly string[];
  wrong: readonly string[];
  /** The answers to the quiz's other questions. */
  otherAnswers: readonly string[];
  language: string;
}

export type Judge = (asked: Asked, typed: string, marking: Marking) => Judgement;
