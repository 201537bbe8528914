import { and, asc, eq, isNull, sql } from "drizzle-orm";
import type { SQL } from "drizzle-orm";
import { SEARCH_LIMITS } from "@/lib/authoring/library/library";
import type { Paging } from "@/lib/authoring/library/paging";
import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { foldText, isLongerThan } from "@/lib/quiz/text";
import { keyOf } from "@/lib/quiz/types/types";
import type { Database } from "@/lib/server/database";
import { questionColumns } from "@/lib/server/quiz/questions";
import { byName, changeableBy, isStarterPack, readableBy } from "@/lib/server/quiz/quizzes";
import type { StoredQuiz } from "@/lib/server/quiz/quizzes";
import { questions, quizzes } from "@/lib/server/tables/quiz";
import { labelsOf, pageOfQuizzes } from "./shelves";

export interface Hit {
  id: string;
  text: string;
  /** The key in words. */
  answer: string;
  quizId: string;
  quizName: string;
  inPack: boolean;
}

export interface Found {
  /** One page of the `quizCount` that match. */
  quizzes: StoredQuiz[];
  quizCount: number;
  paging: Paging;
  hits: Hit[];
  /** More questions match than are listed. */
  isCapped: boolean;
}

/** `among` must name one owner, so that an index gives the order and the query can stop early. */
function hitsAmong(db: Database, among: SQL | undefined, words: string[]): Hit[] {
  // Unlike LIKE, instr gives no character a special meaning.
  const holdsWords = words.map((word) => sql`instr(${questions.searchText}, ${word}) > 0`);
  return db
    .select({
      question: questionColumns,
      quizId: quizzes.id,
      quizName: quizzes.name,
      inPack: sql`${quizzes.ownerId} is null`.mapWith(Boolean),
    })
    .from(quizzes)
    .innerJoin(questions, eq(questions.quizId, quizzes.id))
    .where(and(among, isNull(questions.deletedAt), ...holdsWords))
    .orderBy(sql`${quizzes.name} collate nocase`, quizzes.id, asc(questions.position))
    .limit(SEARCH_LIMITS.hits + 1)
    .all()
    .map(({ question, ...source }) => ({
      id: question.id,
      text: question.text,
      answer: keyOf(question),
      ...source,
    }));
}

/** The quizzes and questions that hold every word of the query, the author's own first. */
export function searchLibrary(
  db: Database,
  authorId: string,
  query: string,
  page = 1,
): Result<Found, "queryTooLong"> {
  if (isLongerThan(query, SEARCH_LIMITS.query)) {
    return refuse("queryTooLong", { limit: SEARCH_LIMITS.query });
  }
  const words = [...new Set(foldText(query).split(" "))];
  const named = labelsOf(db, readableBy(authorId))
    .filter(({ name, folder }) => {
      const label = foldText(`${folder} ${name}`);
      return words.every((word) => label.includes(word));
    })
    .sort((one, other) => Number(one.isPack) - Number(other.isPack) || byName(one, other));
  const hits = [changeableBy(authorId), isStarterPack].flatMap((among) =>
    hitsAmong(db, among, words),
  );
  return ok({
    ...pageOfQuizzes(db, named, page),
    quizCount: named.length,
    hits: hits.slice(0, SEARCH_LIMITS.hits),
    isCapped: hits.length > SEARCH_LIMITS.hits,
  });
}
