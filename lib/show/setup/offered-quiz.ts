import type { QuizKind } from "@/lib/quiz/quiz";

/** What set-up knows of a quiz: enough to choose it by, and none of its questions. */
export interface OfferedQuiz {
  id: string;
  name: string;
  kind: QuizKind;
  language: string;
  /** Those that the game can ask. */
  questionCount: number;
  /** Those that a show does not ask, since they do not suit its clock. */
  leftOut?: number;
  isOpen: boolean;
  isPack: boolean;
}
