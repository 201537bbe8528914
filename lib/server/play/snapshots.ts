import { asc, eq } from "drizzle-orm";
import { contentOf } from "@/lib/quiz/quiz";
import type { QuizSnapshot } from "@/lib/quiz/quiz";
import { quizSnapshotSchema } from "@/lib/quiz/schema";
import type { Database } from "@/lib/server/database";
import { hashOf } from "@/lib/server/ids";
import { listQuestions } from "@/lib/server/quiz/questions";
import type { StoredQuiz } from "@/lib/server/quiz/quizzes";
import { playSnapshots, snapshotPictures, snapshots } from "@/lib/server/tables/play";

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

const REMEMBERED_SNAPSHOTS = 50;

/** By hash, so that a whole class shares one copy of its quiz in memory. */
const remembered = new Map<string, QuizSnapshot>();

function readSnapshot(db: Database, hash: string): QuizSnapshot {
  const known = remembered.get(hash);
  if (known) return known;
  const stored = db.select().from(snapshots).where(eq(snapshots.hash, hash)).get();
  const snapshot = quizSnapshotSchema.parse(JSON.parse(stored?.content ?? "null"));
  remembered.set(hash, snapshot);
  const [oldest = ""] = remembered.keys();
  if (remembered.size > REMEMBERED_SNAPSHOTS) remembered.delete(oldest);
  return snapshot;
}

export function readSnapshots(db: Database, playId: string): QuizSnapshot[] {
  return db
    .select({ hash: playSnapshots.hash })
    .from(playSnapshots)
    .where(eq(playSnapshots.playId, playId))
    .orderBy(asc(playSnapshots.position))
    .all()
    .map(({ hash }) => readSnapshot(db, hash));
}
