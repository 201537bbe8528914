import { and, desc, eq, sql } from "drizzle-orm";
import type { KeptRuling } from "@/lib/play/marks/kept";
import type { Database } from "@/lib/server/database";
import { liveIn, questionColumns } from "@/lib/server/quiz/questions";
import { keptWith } from "@/lib/server/school/kept/recalling";
import { keptRulings } from "@/lib/server/tables/kept-rulings";
import { questions } from "@/lib/server/tables/quiz";

export interface ListedRuling extends Omit<KeptRuling, "wording"> {
  id: string;
  /** False once the question has changed, or newer rulings have crowded it out. */
  isUsed: boolean;
}

/** Whose rulings, on which question of which quiz. */
export interface RulingsPlace {
  ownerId: string;
  quizId: string;
  questionId: string;
}

const ownOn = ({ ownerId, questionId }: RulingsPlace): ReturnType<typeof and> =>
  and(eq(keptRulings.questionId, questionId), eq(keptRulings.ownerId, ownerId));

/** How many wordings an author has ruled on, for each question of a quiz that has any. */
export function countRulings(
  db: Database,
  ownerId: string,
  quizId: string,
): Record<string, number> {
  const { part, wording, questionId } = keptRulings;
  const count = sql<number>`count(distinct ifnull(${part}, '') || ' ' || ${wording})`;
  const counts = db
    .select({ questionId, count })
    .from(questions)
    .innerJoin(keptRulings, eq(questionId, questions.id))
    .where(and(liveIn(quizId), eq(keptRulings.ownerId, ownerId)))
    .groupBy(questionId)
    .all();
  return Object.fromEntries(counts.map((row) => [row.questionId, row.count]));
}

/** One ruling for each wording, those in use first. Undefined if the quiz has no such question. */
export function listRulings(db: Database, place: RulingsPlace): ListedRuling[] | undefined {
  const itself = and(liveIn(place.quizId), eq(questions.id, place.questionId));
  const question = db.select(questionColumns).from(questions).where(itself).get();
  if (!question) return undefined;
  const used = keptWith(db, place.ownerId, question);
  const all = db.select().from(keptRulings).where(ownOn(place)).orderBy(desc(keptRulings.number));
  const met = new Set<string>();
  return [...used, ...all.all()].flatMap(
    ({ id, part, wording, texts, marks, outOf, ticks }, at) => {
      const key = `${part} ${wording}`;
      if (met.has(key)) return [];
      met.add(key);
      return { id, part, texts, marks, outOf, ticks, isUsed: at < used.length };
    },
  );
}

/**
 * Removes all of a question's rulings, or with `id` all on that one's wording, so that no older one
 * takes its place. No room's marks change. Returns those that are left.
 */
export function removeRulings(
  db: Database,
  place: RulingsPlace,
  id?: string,
): ListedRuling[] | undefined {
  if (!listRulings(db, place)) return undefined;
  const { part, wording } = keptRulings;
  const isAlike = sql`(${part}, ${wording}) is (select part, wording from ${keptRulings} as one where one.id = ${id})`;
  db.delete(keptRulings)
    .where(and(ownOn(place), id === undefined ? undefined : isAlike))
    .run();
  return listRulings(db, place);
}
