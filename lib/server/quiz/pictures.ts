import { and, eq, isNotNull, lt, notInArray, sql } from "drizzle-orm";
import type { PictureFile } from "@/lib/quiz/picture";
import type { Database } from "@/lib/server/database";
import { papers } from "@/lib/server/tables/papers";
import { snapshotPictures } from "@/lib/server/tables/play";
import { pictures, questions, unanswered } from "@/lib/server/tables/quiz";
import { RECEIPT_LIFE_MS } from "./receipts";

/** Storing the same picture again only renews its `storedAt`. */
export function storePicture(db: Database, file: PictureFile, now: number): void {
  db.insert(pictures)
    .values({ hash: file.hash, type: file.type, bytes: Buffer.from(file.bytes), storedAt: now })
    .onConflictDoUpdate({ target: pictures.hash, set: { storedAt: now } })
    .run();
}

export function findPicture(db: Database, hash: string): PictureFile | undefined {
  return db
    .select({ hash: pictures.hash, type: pictures.type, bytes: pictures.bytes })
    .from(pictures)
    .where(eq(pictures.hash, hash))
    .get();
}

/** An unused picture is spared for as long as an edit that names it may still be on its way. */
export function clearUnusedPictures(db: Database, now: number): void {
  const inQuestions = db
    .select({ hash: sql`${questions.picture} ->> 'hash'` })
    .from(questions)
    .where(isNotNull(questions.picture));
  const ofDraft = sql`${unanswered.content} ->> '$.picture.hash'`;
  const inDrafts = db.select({ hash: ofDraft }).from(unanswered).where(isNotNull(ofDraft));
  const inSnapshots = db.select({ hash: snapshotPictures.pictureHash }).from(snapshotPictures);
  const inPapers = sql`(select value from ${papers}, json_each(${papers.pictureHashes}))`;
  db.delete(pictures)
    .where(
      and(
        lt(pictures.storedAt, now - RECEIPT_LIFE_MS),
        notInArray(pictures.hash, inQuestions),
        notInArray(pictures.hash, inDrafts),
        notInArray(pictures.hash, inSnapshots),
        notInArray(pictures.hash, inPapers),
      ),
    )
    .run();
}
