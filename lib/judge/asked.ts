import type { QuestionContent } from "@/lib/quiz/quiz";
import { chosenIn } from "@/lib/quiz/reading";
import type { Asked } from "./verdict";

/** What the judge is told of a question by itself, without the rest of its quiz. */
export function askedIn(content: QuestionContent, language: string): Asked {
  const { text: question, answer, keywords, wrong } = content;
  return { question, answer, keywords, wrong, otherAnswers: [], language, ...chosenIn(content) };
}
