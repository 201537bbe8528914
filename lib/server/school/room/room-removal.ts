import { and, eq } from "drizzle-orm";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { announce } from "@/lib/server/http/live";
import { deletePlays } from "@/lib/server/play/play-removal";
import { groups } from "@/lib/server/tables/play";
import { attempts } from "@/lib/server/tables/school";
import type { StoredRoom } from "./stored-rooms";

/** Deletes a room for good. Its pupils go too, unless they belong to a class. */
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
