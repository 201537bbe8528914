import { and, count, eq, inArray, isNull, sql } from "drizzle-orm";
import type { SQL } from "drizzle-orm";
import type { Encounter, Familiarity } from "@/lib/play/round/encounters";
import type { Database } from "@/lib/server/database";
import { prepared } from "@/lib/server/prepared";
import { encounters } from "@/lib/server/tables/households";
import { questions } from "@/lib/server/tables/quiz";

/** Added to a time when the player was asked the question, so that it outranks only hearing it. */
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

/** The ids are bound as one JSON value, since SQLite limits a statement's parameters. */
export function isAmong(questions: { id: string }[]): SQL {
  const ids = JSON.stringify(questions.map(({ id }) => id));
  return sql`${encounters.questionId} in (select value from json_each(${ids}))`;
}

/** How well a player knows each question: being asked outranks hearing, then the latest wins. */
export function familiarityOf(
  db: Database,
  playerId: string,
  among: { id: string }[],
): Familiarity {
  const { questionId, at, outcome } = encounters;
  const rows = db
    .select({
      questionId,
      weight: sql<number>`1 + max(${at} + (${outcome} <> 'watched') * ${WAS_ASKED})`,
    })
    .from(encounters)
    .where(and(eq(encounters.playerId, playerId), isAmong(among)))
    .groupBy(questionId)
    .all();
  return new Map(rows.map((row) => [row.questionId, row.weight]));
}

/** How many of each quiz's questions a player has met, by the quiz's id. The rest are fresh. */
export function metCountsOf(db: Database, playerId: string, among?: SQL): Record<string, number> {
  const met = db
    .selectDistinct({ id: encounters.questionId })
    .from(encounters)
    .where(eq(encounters.playerId, playerId));
  const counts = db
    .select({ quizId: questions.quizId, count: count() })
    .from(questions)
    .where(and(inArray(questions.id, met), isNull(questions.deletedAt), among))
    .groupBy(questions.quizId)
    .all();
  return Object.fromEntries(counts.map((row) => [row.quizId, row.count]));
}
