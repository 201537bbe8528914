import { and, eq, inArray } from "drizzle-orm";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { announce } from "@/lib/server/http/live";
import { deletePlays } from "@/lib/server/play/play-removal";
import { groups, players } from "@/lib/server/tables/play";
import { attempts, pupils, roomSeats } from "@/lib/server/tables/school";
import type { StoredRoom } from "./stored-rooms";

/** Deletes a room for good, with its teams. Its pupils go too, unless they belong to a class. */
export function deleteRoom(db: Database, room: Pick<StoredRoom, "id" | "groupId">): void {
  transaction(db, () => {
    const played = db
      .select({ id: attempts.id })
      .from(attempts)
      .where(eq(attempts.roomId, room.id))
      .all();
    const teams = db
      .select({ id: pupils.playerId })
      .from(roomSeats)
      .innerJoin(pupils, eq(pupils.playerId, roomSeats.playerId))
      .where(and(eq(roomSeats.roomId, room.id), eq(pupils.isTeam, true)))
      .all();
    deletePlays(db, [...played.map(({ id }) => id), room.id]);
    db.delete(players)
      .where(
        inArray(
          players.id,
          teams.map(({ id }) => id),
        ),
      )
      .run();
    db.delete(groups)
      .where(and(eq(groups.id, room.groupId), eq(groups.kind, "room")))
      .run();
  });
  announce(room.id, "everyone");
}
