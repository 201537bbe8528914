import { and, eq, ne } from "drizzle-orm";
import type { Database } from "@/lib/server/database";
import { announce } from "@/lib/server/http/live";
import { findHousehold } from "@/lib/server/play/devices";
import type { StoredRoom } from "@/lib/server/school/room/stored-rooms";
import { grants } from "@/lib/server/tables/play";

/** Takes the controls from every other device that was lent them. The household's own keep them. */
export function recallControls(
  db: Database,
  room: Pick<StoredRoom, "id" | "householdId">,
  keeperId: string,
): void {
  const hosts = and(eq(grants.playId, room.id), eq(grants.role, "host"));
  const others = db
    .select()
    .from(grants)
    .where(and(hosts, ne(grants.deviceId, keeperId)))
    .all();
  for (const { deviceId } of others) {
    if (findHousehold(db, deviceId) === room.householdId) continue;
    db.update(grants)
      .set({ role: "screen" })
      .where(and(hosts, eq(grants.deviceId, deviceId)))
      .run();
  }
  announce(room.id, "everyone");
}
