import type { Judgement } from "@/lib/judge/verdict";
import { partsIn } from "@/lib/quiz/part";
import type { QuestionContent } from "@/lib/quiz/quiz";
import type { Grade } from "@/lib/play/marks/grade";
import type { Mistake, TypeProblem } from "./type";

export function oneMarkEach(question: QuestionContent): number {
  return Math.max(1, partsIn(question).length);
}

export function tooFewParts(question: QuestionContent, fewest: number): TypeProblem[] {
  const isShort = partsIn(question).length < fewest;
  return isShort ? [{ field: "parts", code: "tooFewParts", values: { limit: fewest } }] : [];
}

export function partsJudged(judgements: Judgement[]): Pick<Grade, "parts" | "reasons"> {
  return {
    parts: judgements.map(({ verdict }) => verdict !== "wrong"),
    reasons: judgements.map(({ rule, close, words }) => ({
      rule,
      close,
      ...(words?.length ? { words } : {}),
    })),
  };
}

/** For a response that has a text for each part. An empty one is no wrong answer. */
export function mistakesByPart(_: QuestionContent, given: string[], earned: boolean[]): Mistake[] {
  return given.flatMap((text, part) => (text === "" || earned[part] ? [] : { part, text }));
}

export function numbered(texts: string[]): string {
  return texts.map((text, at) => `(${at + 1}) ${text}`).join(" ");
}
