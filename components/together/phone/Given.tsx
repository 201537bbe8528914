import type { ReactNode } from "react";
import { WrittenList } from "@/components/quiz/Written";
import type { PosedQuestion } from "@/lib/quiz/posed";

/** A player's answer in a line. Only the author's own texts are read for maths. */
export function Given({
  texts,
  question,
}: {
  texts: string[];
  question: PosedQuestion;
}): ReactNode {
  const filled = texts.map((text) => text || "…");
  return question.choices ? <WrittenList texts={filled} /> : filled.join("; ");
}
