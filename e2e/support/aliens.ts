import type { Database } from "@/lib/server/database";
import { startMission } from "@/lib/server/games/spacemaths";
import { missionPlays } from "@/lib/server/plays/games";
import type { Level } from "@/lib/spacemaths/sums";

/** A mission whose first sums have been answered rightly. Returns its address. */
export function missionAfter(db: Database, deviceId: string, level: Level, right: number): string {
  const now = Date.now();
  const id = startMission(db, { kind: "mission", level }, { deviceId, name: "" }, now);
  const { sums } = missionPlays.state(db, id, now).setup;
  sums.slice(0, right).forEach(({ answer }, at) => {
    missionPlays.move(db, id, "player", { type: "answer", step: 2 * at, value: answer }, now);
    missionPlays.move(db, id, "player", { type: "next", step: 2 * at + 1 }, now);
  });
  return `/spacemaths/${id}`;
}
