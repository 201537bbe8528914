import { and, countDistinct, eq, isNull, sql } from "drizzle-orm";
import type { Encounter, Familiarity } from "@/lib/round/encounters";
import type { Database } from "@/lib/server/database";
import { prepared } from "@/lib/server/prepared";
import { encounters } from "@/lib/server/tables/households";
import { questions } from "@/lib/server/tables/quizzes";

/** Later than any date, so that being asked a question outweighs having heard it. */
const WAS_ASKED = 2 ** 45;

const upsert = prepared((db) =>
  db
    .insert(encounters)
    .values({
      playId: sql.placeholder("playId"),
      playerId: sql.placeholder("playerId"),
      questionId: sql.placeholder("questionId"),
      outcome: sql.placeholder("outcome"),
      at: sql.placeholder("at"),
    })
    .onConflictDoUpdate({
      target: [encounters.playId, encounters.playerId, encounters.questionId],
      set: { outcome: sql`excluded.outcome` },
      setWhere: sql`excluded.outcome <> ${encounters.outcome}`,
    })
    .prepare(),
);

/** A later ruling changes how an encounter went, but not when it was. */
export function recordEncounters(db: Database, playId: string, met: Encounter[], at: number): void {
  for (const encounter of met) upsert(db).run({ ...encounter, playId, at });
}

/** What was only heard is less familiar than what was asked, and long ago less than lately. */
export function familiarityOf(db: Database, playerId: string): Familiarity {
  const { questionId, at, outcome } = encounters;
  const rows = db
    .select({
      questionId,
      weight: sql<number>`1 + max(${at} + (${outcome} <> 'watched') * ${WAS_ASKED})`,
    })
    .from(encounters)
    .where(eq(encounters.playerId, playerId))
    .groupBy(questionId)
    .all();
  return new Map(rows.map((row) => [row.questionId, row.weight]));
}

/** How many of each quiz's questions a player has met, by the quiz's id. The rest are fresh. */
export function metCountsOf(db: Database, playerId: string): Record<string, number> {
  const rows = db
    .select({ quizId: questions.quizId, count: countDistinct(questions.id) })
    .from(encounters)
    .innerJoin(questions, and(eq(questions.id, encounters.questionId), isNull(questions.deletedAt)))
    .where(eq(encounters.playerId, playerId))
    .groupBy(questions.quizId)
    .all();
  return Object.fromEntries(rows.map(({ quizId, count }) => [quizId, count]));
}
