import { answersOfParts } from "@/lib/quiz/part";
import { typeOf } from "@/lib/quiz/quiz";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { marksOf, rulesOf } from "@/lib/quiz/types/types";
import { hashOf } from "@/lib/server/ids";

/**
 * Equal while a question asks the same, for the same answer and marks. A single gap has the same
 * hash in a test as in a race, which asks it as a typed question.
 */
export function askedHashOf(content: QuestionContent): string {
  const question = rulesOf(content).asTyped?.(content) ?? content;
  const { text, picture, answer, markAs, form, parts = [] } = question;
  const demands = parts.map((part) => [part.markAs, part.form, part.spot?.x, part.spot?.y]);
  const key = [answer, answersOfParts(question), markAs, form, demands];
  return hashOf(JSON.stringify([typeOf(question), text, picture?.hash, key, marksOf(content)]));
}
