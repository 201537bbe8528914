import { eq } from "drizzle-orm";
import { refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import type { RoomPlan } from "@/lib/school/room/settings";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { requestsIn } from "@/lib/server/school/join/seat-requests";
import { deleteRoom } from "@/lib/server/school/room/room-removal";
import { everySeatIn } from "@/lib/server/school/room/room-seats";
import { findOwnRoom } from "@/lib/server/school/room/rooms";
import { rooms } from "@/lib/server/tables/school";
import { openRoom } from "./room-opening";
import type { OpeningRefusal } from "./room-opening";

/** The new room keeps the old one's code, which may be on the board already. */
export function replaceRoom(
  db: Database,
  authorId: string,
  roomId: string,
  plan: RoomPlan,
  now: number,
): Result<string, OpeningRefusal | "alreadyJoined"> {
  return transaction(db, () => {
    const old = findOwnRoom(db, authorId, roomId, now);
    const hasPupils = old && everySeatIn(db, old.id).length + requestsIn(db, old.id).length > 0;
    if (hasPupils) return refuse("alreadyJoined");
    const opened = openRoom(db, authorId, plan, now);
    if (!old || !opened.ok) return opened;
    deleteRoom(db, old);
    const { code, projectorKey } = old;
    db.update(rooms).set({ code, projectorKey }).where(eq(rooms.id, opened.value)).run();
    return opened;
  });
}
