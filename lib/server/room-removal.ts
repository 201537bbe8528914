import { and, eq, inArray, notExists, or } from "drizzle-orm";
import { transaction } from "./database";
import type { Database } from "./database";
import { announce } from "./live";
import { attempts } from "./room-tables";
import type { StoredRoom } from "./rooms";
import { groups, plays, playSnapshots, snapshots } from "./tables";

/** For good. A class and its pupils stay, and a room without one takes its pupils with it. */
export function deleteRoom(db: Database, room: Pick<StoredRoom, "id" | "groupId">): void {
  transaction(db, () => {
    const played = db
      .select({ id: attempts.id })
      .from(attempts)
      .where(eq(attempts.roomId, room.id));
    const hashes = db
      .selectDistinct({ hash: playSnapshots.hash })
      .from(playSnapshots)
      .where(or(eq(playSnapshots.playId, room.id), inArray(playSnapshots.playId, played)))
      .all()
      .map(({ hash }) => hash);
    db.delete(plays).where(inArray(plays.id, played)).run();
    db.delete(plays).where(eq(plays.id, room.id)).run();
    db.delete(groups)
      .where(and(eq(groups.id, room.groupId), eq(groups.kind, "room")))
      .run();
    const uses = db.select().from(playSnapshots).where(eq(playSnapshots.hash, snapshots.hash));
    db.delete(snapshots)
      .where(and(inArray(snapshots.hash, hashes), notExists(uses)))
      .run();
  });
  announce(room.id, "everyone");
}
