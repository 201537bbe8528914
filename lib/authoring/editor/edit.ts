import type { Refusal } from "@/lib/common/result";
import type { QuestionProblemCode } from "@/lib/quiz/problems";
import { contentOf } from "@/lib/quiz/quiz";
import type { Question, QuestionContent, QuizSettings } from "@/lib/quiz/quiz";
import type { Unanswered } from "@/lib/quiz/unanswered";

export interface VersionedQuestion extends Question {
  /** The id of the edit that last wrote it. */
  version: string;
}

export type EditorSettings = Omit<QuizSettings, "folder" | "modelWritten"> & { isOpen: boolean };

/** All that the editor shows and changes. */
export interface EditedQuiz {
  settings: EditorSettings;
  questions: VersionedQuestion[];
  /** Its drafts. One that this tab has completed or deleted stays, closed, for an undo. */
  unanswered?: (Unanswered & { isClosed?: boolean })[];
}

/** A quiz as the server holds it. The revision changes with every write. */
export interface SavedQuiz extends EditedQuiz {
  revision: number;
}

/**
 * `base` is the version that the author was looking at. `to` counts from 0. A draft is made a
 * question by `complete` and deleted by `dismiss`, and `reopen` takes either back.
 */
export type Change =
  | { kind: "add"; questionId: string; content: QuestionContent }
  | { kind: "update"; questionId: string; base: string; content: QuestionContent }
  | { kind: "delete"; questionId: string; base: string }
  | { kind: "restore"; questionId: string; base: string; content: QuestionContent; to: number }
  | { kind: "reorder"; questionId: string; to: number }
  | { kind: "complete"; questionId: string; content: QuestionContent }
  | { kind: "dismiss"; questionId: string }
  | { kind: "reopen"; questionId: string; base: string }
  | { kind: "settings"; settings: Partial<EditorSettings> };

export type Edit = Change & { id: string };

type EditRefusalCode =
  "changedElsewhere" | "gone" | "quizFull" | "quizInBin" | "longNeeded" | QuestionProblemCode;

export interface RefusedEdit {
  refusal: Refusal<EditRefusalCode>;
  /** The stored question, when the edit was refused for conflicting with it. */
  theirs?: VersionedQuestion;
}

export type EditReply =
  { outcome: "applied"; before: number; revision: number } | { outcome: "repeat" } | RefusedEdit;

export function sameContent(one: QuestionContent, other: QuestionContent): boolean {
  return JSON.stringify(contentOf(one)) === JSON.stringify(contentOf(other));
}

/** An outdated update does no harm if it says what is already there. */
export function wouldOverwrite(
  update: { base: string; content: QuestionContent },
  question: VersionedQuestion,
): boolean {
  return update.base !== question.version && !sameContent(update.content, question);
}

export function questionOf(quiz: EditedQuiz, change: Change): VersionedQuestion | undefined {
  if (change.kind === "settings") return undefined;
  return quiz.questions.find((question) => question.id === change.questionId);
}
