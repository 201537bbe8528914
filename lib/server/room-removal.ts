import { and, eq } from "drizzle-orm";
import { transaction } from "./database";
import type { Database } from "./database";
import { announce } from "./live";
import { deletePlays } from "./play-removal";
import { attempts } from "./room-tables";
import type { StoredRoom } from "./rooms";
import { groups } from "./tables";

/** For good. A class and its pupils stay, and a room without one takes its pupils with it. */
export function deleteRoom(db: Database, room: Pick<StoredRoom, "id" | "groupId">): void {
  transaction(db, () => {
    const played = db
      .select({ id: attempts.id })
      .from(attempts)
      .where(eq(attempts.roomId, room.id))
      .all();
    deletePlays(db, [...played.map(({ id }) => id), room.id]);
    db.delete(groups)
      .where(and(eq(groups.id, room.groupId), eq(groups.kind, "room")))
      .run();
  });
  announce(room.id, "everyone");
}
