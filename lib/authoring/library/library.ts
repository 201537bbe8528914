import { LIBRARY_PATH } from "@/lib/account/next-path";
import type { Result } from "@/lib/common/result";

export const SEARCH_LIMITS = { query: 200, hits: 100 } as const;

export const QUIZZES_A_PAGE = 50;

export type NameRefusal = "noName" | "nameTooLong" | "folderTooLong";
export type LibraryRefusal =
  | NameRefusal
  | "malformed"
  | "signedOut"
  | "quizGone"
  | "folderGone"
  | "questionsGone"
  | "notMovable"
  | "alreadyThere"
  | "tooManyQuestions"
  | "quizFull";

export type LibraryChange =
  | { type: "rename"; quizId: string; name: string }
  | { type: "file"; quizId: string; folder: string }
  | { type: "setOpen"; quizId: string; isOpen: boolean }
  | { type: "copy" | "bin" | "restore" | "erase"; quizId: string }
  | { type: "renameFolder"; folder: string; name: string };

/** The quiz that was changed or made. A folder has a name only. */
export interface Changed {
  id?: string;
  name: string;
}

export type ChangeLibrary = (change: LibraryChange) => Promise<Result<Changed, LibraryRefusal>>;

export interface SendTarget {
  id: string;
  name: string;
  folder: string;
  questionCount: number;
}

export interface Sending {
  way: "move" | "copy";
  /** In the order that they are to have. */
  questionIds: string[];
  to: { quizId: string } | { newName: string };
}

export interface Sent {
  way: Sending["way"];
  count: number;
  quizId: string;
  quizName: string;
  /** One of the questions was too long for the quiz as it was. */
  turnedOnLong?: boolean;
}

export type SendQuestions = (sending: Sending) => Promise<Result<Sent, LibraryRefusal>>;

export type ListTargets = () => Promise<Result<SendTarget[], LibraryRefusal>>;

/** Quizzes in no folder come first. Within a folder they keep their order. */
export function inFolders<Quiz extends { folder: string }>(
  quizzes: Quiz[],
  locale: string,
): { folder: string; quizzes: Quiz[] }[] {
  return [...new Set(quizzes.map(({ folder }) => folder))]
    .sort(new Intl.Collator(locale, { numeric: true }).compare)
    .map((folder) => ({ folder, quizzes: quizzes.filter((quiz) => quiz.folder === folder) }));
}

export function libraryAddress(query: string, page = 1): string {
  const asked = new URLSearchParams();
  if (query.trim() !== "") asked.set("q", query.trim());
  if (page > 1) asked.set("page", String(page));
  return String(asked) === "" ? LIBRARY_PATH : `${LIBRARY_PATH}?${asked}`;
}
