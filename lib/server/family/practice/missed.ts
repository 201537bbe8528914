import { and, eq, gt, inArray, isNull, sql } from "drizzle-orm";
import type { Pile } from "@/lib/family/practice/deal";
import { graspOf } from "@/lib/family/practice/missed";
import type { Grasp, Try } from "@/lib/family/practice/missed";
import type { MissedCounts } from "@/lib/family/practice/order";
import type { Database } from "@/lib/server/database";
import { isAmong } from "@/lib/server/family/household/encounters";
import { snapshotOf } from "@/lib/server/play/snapshots";
import { playableBy, selectQuizzes } from "@/lib/server/quiz/quizzes";
import { encounters } from "@/lib/server/tables/households";
import { questions, quizzes } from "@/lib/server/tables/quiz";

/** A player's tries, by question. One that was only heard, or cut off by time, is not a try. */
export function triesOf(
  db: Database,
  playerId: string,
  among: { id: string }[],
): Map<string, (Try & { playId: string })[]> {
  const rows = db
    .select()
    .from(encounters)
    .where(
      and(
        eq(encounters.playerId, playerId),
        isAmong(among),
        inArray(encounters.outcome, ["right", "missed"]),
      ),
    )
    .all();
  const tries = new Map<string, (Try & { playId: string })[]>();
  for (const { questionId, playId, outcome, at } of rows) {
    const made = { playId, at, wasRight: outcome === "right" };
    tries.set(questionId, [...(tries.get(questionId) ?? []), made]);
  }
  return tries;
}

/** What a player has ever missed, less what has since been deleted or made private. */
function everMissed(
  db: Database,
  playerId: string,
  authorId: string | undefined,
  now: number,
): { id: string; quizId: string; grasp: Grasp }[] {
  // Only the latest miss and the tries after it affect a question's `Grasp`.
  const misses = db
    .select({
      questionId: encounters.questionId,
      at: sql<number>`max(${encounters.at})`.as("missed_at"),
    })
    .from(encounters)
    .where(and(eq(encounters.playerId, playerId), eq(encounters.outcome, "missed")))
    .groupBy(encounters.questionId)
    .as("misses");
  const rightSince = db
    .select({ times: sql`json_group_array(${encounters.at})` })
    .from(encounters)
    .where(
      and(
        eq(encounters.playerId, playerId),
        eq(encounters.outcome, "right"),
        eq(encounters.questionId, questions.id),
        gt(encounters.at, misses.at),
      ),
    );
  return db
    .select({
      id: questions.id,
      quizId: questions.quizId,
      missedAt: misses.at,
      rightAt: sql`${rightSince}`.mapWith((times: string): number[] => JSON.parse(times)),
    })
    .from(misses)
    .innerJoin(questions, and(eq(questions.id, misses.questionId), isNull(questions.deletedAt)))
    .innerJoin(quizzes, and(eq(quizzes.id, questions.quizId), playableBy(authorId)))
    .all()
    .map(({ id, quizId, missedAt, rightAt }) => {
      const tries = rightAt.map((at) => ({ at, wasRight: true }));
      return { id, quizId, grasp: graspOf([{ at: missedAt, wasRight: false }, ...tries], now) };
    });
}

export function missedCountsOf(
  db: Database,
  playerId: string,
  authorId: string | undefined,
  now: number,
): MissedCounts {
  const missed = everMissed(db, playerId, authorId, now);
  const count = (wanted: Grasp): number => missed.filter(({ grasp }) => grasp === wanted).length;
  return { due: count("due"), resting: count("resting"), learned: count("learned") };
}

/** The questions that are due to come back, as they are worded now. */
export function duePilesOf(
  db: Database,
  playerId: string,
  authorId: string | undefined,
  now: number,
): Pile[] {
  const due = everMissed(db, playerId, authorId, now).filter(({ grasp }) => grasp === "due");
  const dueIds = new Set(due.map(({ id }) => id));
  const quizIds = [...new Set(due.map(({ quizId }) => quizId))];
  return selectQuizzes(db, inArray(quizzes.id, quizIds)).map((quiz) => {
    const snapshot = snapshotOf(db, quiz);
    const asked = snapshot.questions.filter(({ id }) => dueIds.has(id));
    return { snapshot, marking: quiz.marking, questions: asked };
  });
}
