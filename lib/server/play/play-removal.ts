import { and, eq, inArray, notExists } from "drizzle-orm";
import type { Database } from "@/lib/server/database";
import { plays, playSnapshots, snapshots } from "@/lib/server/tables/play";

/** Deletes plays for good, with the snapshots that no other play uses. */
export function deletePlays(db: Database, playIds: string[]): void {
  const hashes = db
    .selectDistinct({ hash: playSnapshots.hash })
    .from(playSnapshots)
    .where(inArray(playSnapshots.playId, playIds))
    .all()
    .map(({ hash }) => hash);
  db.delete(plays).where(inArray(plays.id, playIds)).run();
  const uses = db.select().from(playSnapshots).where(eq(playSnapshots.hash, snapshots.hash));
  db.delete(snapshots)
    .where(and(inArray(snapshots.hash, hashes), notExists(uses)))
    .run();
}
