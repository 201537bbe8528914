import { asc, eq } from "drizzle-orm";
import { contentOf } from "@/lib/quiz/quiz";
import type { QuizSnapshot } from "@/lib/quiz/quiz";
import type { Database } from "@/lib/server/database";
import { hashOf } from "@/lib/server/ids";
import { listQuestions } from "@/lib/server/quizzes/questions";
import type { StoredQuiz } from "@/lib/server/quizzes/quizzes";
import { playSnapshots, snapshotPictures, snapshots } from "@/lib/server/tables/plays";

export function snapshotOf(db: Database, { id, name, language }: StoredQuiz): QuizSnapshot {
  const questions = listQuestions(db, id).map((stored) => ({
    ...contentOf(stored),
    id: stored.id,
  }));
  return { name, language, questions };
}

export function storeSnapshots(db: Database, playId: string, quizzes: QuizSnapshot[]): void {
  quizzes.forEach((quiz, position) => {
    const content = JSON.stringify(quiz);
    const hash = hashOf(content);
    const stored = db.insert(snapshots).values({ hash, content }).onConflictDoNothing().run();
    for (const { picture } of stored.changes > 0 ? quiz.questions : []) {
      if (!picture) continue;
      const use = { snapshotHash: hash, pictureHash: picture.hash };
      db.insert(snapshotPictures).values(use).onConflictDoNothing().run();
    }
    db.insert(playSnapshots).values({ playId, position, hash }).run();
  });
}

/** Still to be parsed, along with the setup that they belong to. */
export function readSnapshots(db: Database, playId: string): unknown[] {
  return db
    .select({ content: snapshots.content })
    .from(playSnapshots)
    .innerJoin(snapshots, eq(snapshots.hash, playSnapshots.hash))
    .where(eq(playSnapshots.playId, playId))
    .orderBy(asc(playSnapshots.position))
    .all()
    .map(({ content }) => JSON.parse(content));
}
