import { and, eq } from "drizzle-orm";
import type { SQL } from "drizzle-orm";
import type {
  Changed,
  LibraryChange,
  LibraryRefusal,
  NameRefusal,
} from "@/lib/authoring/library/library";
import { folderFrom, nameForCopy, quizNameFrom } from "@/lib/authoring/library/names";
import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { newQuizSettings } from "@/lib/quiz/quiz";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import {
  changeableBy,
  createQuiz,
  findQuiz,
  readableBy,
  selectQuizzes,
  updateQuiz,
} from "@/lib/server/quiz/quizzes";
import type { StoredQuiz } from "@/lib/server/quiz/quizzes";
import { listWithUnanswered } from "@/lib/server/quiz/unanswered";
import { quizzes } from "@/lib/server/tables/quiz";
import { foldersOf, inBinOf } from "./shelves";

type ChangeResult = Result<Changed, LibraryRefusal>;
type QuizChange = Exclude<LibraryChange, { type: "renameFolder" }>;

/** Which quizzes each change may be made to. */
const ACCESS: Record<QuizChange["type"], (authorId: string) => SQL | undefined> = {
  rename: changeableBy,
  file: changeableBy,
  setOpen: changeableBy,
  bin: changeableBy,
  copy: readableBy,
  restore: inBinOf,
  erase: inBinOf,
};

/** Stores an empty, private quiz, and returns its id. */
export function startQuiz(
  db: Database,
  authorId: string,
  wanted: { name: string; language: string },
  now: number,
): Result<string, NameRefusal> {
  const name = quizNameFrom(wanted.name);
  if (!name.ok) return name;
  const settings = newQuizSettings(name.value, wanted.language);
  return ok(createQuiz(db, authorId, { ...settings, questions: [] }, now));
}

/** Also renames it for quizzes in the bin, so that restoring one does not revive the old name. */
function renameFolder(db: Database, authorId: string, folder: string, typed: string): ChangeResult {
  const folders = foldersOf(db, authorId);
  if (!folders.includes(folder)) return refuse("folderGone");
  const others = folders.filter((other) => other !== folder);
  const name = folderFrom(typed, others);
  if (!name.ok) return name;
  if (name.value === "") return refuse("noName");
  db.update(quizzes)
    .set({ folder: name.value })
    .where(and(eq(quizzes.ownerId, authorId), eq(quizzes.folder, folder)))
    .run();
  return ok({ name: name.value });
}

function copyQuiz(
  db: Database,
  authorId: string,
  quiz: StoredQuiz,
  copyWord: string,
  now: number,
): Changed {
  const taken = selectQuizzes(db, changeableBy(authorId)).map(({ name }) => name);
  const name = nameForCopy(quiz.name, copyWord, taken);
  const folder = quiz.isPack ? "" : quiz.folder;
  const copy = { ...quiz, name, folder, questions: listWithUnanswered(db, quiz.id) };
  return { id: createQuiz(db, authorId, copy, now), name };
}

function changeQuiz(
  db: Database,
  authorId: string,
  change: QuizChange,
  copyWord: string,
  now: number,
): ChangeResult {
  const quiz = findQuiz(db, change.quizId, ACCESS[change.type](authorId));
  if (!quiz) return refuse("quizGone");
  const { id } = quiz;
  const done = ok({ id, name: quiz.name });
  switch (change.type) {
    case "rename": {
      const name = quizNameFrom(change.name);
      if (!name.ok) return name;
      updateQuiz(db, id, { name: name.value }, now);
      return ok({ id, name: name.value });
    }
    case "file": {
      const folder = folderFrom(change.folder, foldersOf(db, authorId));
      if (!folder.ok) return folder;
      updateQuiz(db, id, { folder: folder.value }, now);
      return done;
    }
    case "setOpen":
      updateQuiz(db, id, { isOpen: change.isOpen }, now);
      return done;
    case "copy":
      return ok(copyQuiz(db, authorId, quiz, copyWord, now));
    case "bin":
    case "restore": {
      const deletedAt = change.type === "bin" ? now : null;
      db.update(quizzes).set({ deletedAt }).where(eq(quizzes.id, id)).run();
      return done;
    }
    case "erase":
      db.delete(quizzes).where(eq(quizzes.id, id)).run();
      return done;
  }
}

/** `copyWord` goes into a copy's name, and is in the author's language. */
export function applyChange(
  db: Database,
  authorId: string,
  change: LibraryChange,
  copyWord: string,
  now: number,
): ChangeResult {
  return transaction(db, () =>
    change.type === "renameFolder"
      ? renameFolder(db, authorId, change.folder, change.name)
      : changeQuiz(db, authorId, change, copyWord, now),
  );
}
