import type { QuizKind } from "@/lib/quiz/quiz";

/** What set-up knows of a quiz: enough to choose it by, and none of its questions. */
export interface OfferedQuiz {
  id: string;
  name: string;
  kind: QuizKind;
  language: string;
  questionCount: number;
  isOpen: boolean;
  isPack: boolean;
}
