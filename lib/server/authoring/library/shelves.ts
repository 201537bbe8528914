import { and, eq, inArray, isNotNull, sql } from "drizzle-orm";
import type { SQL } from "drizzle-orm";
import { inFolders, QUIZZES_A_PAGE } from "@/lib/authoring/library/library";
import { pagingOf } from "@/lib/authoring/library/paging";
import type { Paging } from "@/lib/authoring/library/paging";
import type { Database } from "@/lib/server/database";
import { byName, changeableBy, isStarterPack, selectQuizzes } from "@/lib/server/quiz/quizzes";
import type { StoredQuiz } from "@/lib/server/quiz/quizzes";
import { quizzes } from "@/lib/server/tables/quiz";

export interface Library {
  /** Those on the page. */
  own: StoredQuiz[];
  paging: Paging;
  /** Every folder, with the page on which it begins. */
  folderStarts: { folder: string; page: number }[];
  packs: StoredQuiz[];
  bin: StoredQuiz[];
}

/** Enough to sort and find a quiz by, and far quicker to read than all of it. */
type Label = Pick<StoredQuiz, "id" | "name" | "folder" | "isPack">;

export function inBinOf(authorId: string): SQL | undefined {
  return and(eq(quizzes.ownerId, authorId), isNotNull(quizzes.deletedAt));
}

export function labelsOf(db: Database, condition: SQL | undefined): Label[] {
  const { id, name, folder, ownerId } = quizzes;
  return db
    .select({ id, name, folder, isPack: sql`${ownerId} is null`.mapWith(Boolean) })
    .from(quizzes)
    .where(condition)
    .all();
}

/** Loads the full quizzes for one page of these labels, in the labels' order. */
export function pageOfQuizzes(
  db: Database,
  labels: Label[],
  wanted: number,
): { quizzes: StoredQuiz[]; paging: Paging } {
  const paging = pagingOf(labels.length, QUIZZES_A_PAGE, wanted);
  const end = paging.page * QUIZZES_A_PAGE;
  const ids = labels.slice(end - QUIZZES_A_PAGE, end).map(({ id }) => id);
  const onPage = selectQuizzes(db, inArray(quizzes.id, ids));
  return {
    quizzes: onPage.sort((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id)),
    paging,
  };
}

export function foldersOf(db: Database, authorId: string, locale = "en"): string[] {
  return db
    .selectDistinct({ folder: quizzes.folder })
    .from(quizzes)
    .where(changeableBy(authorId))
    .all()
    .map(({ folder }) => folder)
    .sort(new Intl.Collator(locale, { numeric: true }).compare);
}

/** One page of the library. The author's own quizzes are paged in the order of their folders. */
export function readLibrary(db: Database, authorId: string, wanted = 1, locale = "en"): Library {
  const folders = inFolders(labelsOf(db, changeableBy(authorId)).sort(byName), locale);
  const shelved: Label[] = [];
  const folderStarts = folders.map((group) => {
    const page = 1 + Math.floor(shelved.length / QUIZZES_A_PAGE);
    shelved.push(...group.quizzes);
    return { folder: group.folder, page };
  });
  const { quizzes: own, paging } = pageOfQuizzes(db, shelved, wanted);
  return {
    own,
    paging,
    folderStarts,
    packs: selectQuizzes(db, isStarterPack),
    bin: selectQuizzes(db, inBinOf(authorId)),
  };
}
