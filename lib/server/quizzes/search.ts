import { and, asc, eq, isNull, sql } from "drizzle-orm";
import { ok, refuse } from "@/lib/game/result";
import type { Result } from "@/lib/game/result";
import { SEARCH_LIMITS } from "@/lib/library/library";
import { foldText, isLongerThan } from "@/lib/quiz/text";
import type { Database } from "@/lib/server/database";
import { questions, quizzes } from "@/lib/server/tables/quizzes";
import { readableBy, selectQuizzes } from "./quizzes";
import type { StoredQuiz } from "./quizzes";

export interface Hit {
  id: string;
  text: string;
  answer: string;
  quizId: string;
  quizName: string;
  inPack: boolean;
}

export interface Found {
  quizzes: StoredQuiz[];
  hits: Hit[];
  /** More questions match than are listed. */
  isCapped: boolean;
}

/** The quizzes and questions that hold every word of the query, the author's own before the packs'. */
export function searchLibrary(
  db: Database,
  authorId: string,
  query: string,
): Result<Found, "queryTooLong"> {
  if (isLongerThan(query, SEARCH_LIMITS.query)) {
    return refuse("queryTooLong", { limit: SEARCH_LIMITS.query });
  }
  const words = [...new Set(foldText(query).split(" "))];
  const named = selectQuizzes(db, readableBy(authorId))
    .filter(({ name, folder }) => {
      const label = foldText(`${folder} ${name}`);
      return words.every((word) => label.includes(word));
    })
    .sort((one, other) => Number(one.isPack) - Number(other.isPack));

  // Unlike LIKE, instr gives no character a special meaning.
  const holdsWords = words.map((word) => sql`instr(${questions.searchText}, ${word}) > 0`);
  const inPack = sql`${quizzes.ownerId} is null`.mapWith(Boolean);
  const hits = db
    .select({
      id: questions.id,
      text: questions.text,
      answer: questions.answer,
      quizId: quizzes.id,
      quizName: quizzes.name,
      inPack,
    })
    .from(quizzes)
    .innerJoin(questions, eq(questions.quizId, quizzes.id))
    .where(and(readableBy(authorId), isNull(questions.deletedAt), ...holdsWords))
    .orderBy(inPack, sql`${quizzes.name} collate nocase`, quizzes.id, asc(questions.position))
    .limit(SEARCH_LIMITS.hits + 1)
    .all();
  return ok({
    quizzes: named,
    hits: hits.slice(0, SEARCH_LIMITS.hits),
    isCapped: hits.length > SEARCH_LIMITS.hits,
  });
}
