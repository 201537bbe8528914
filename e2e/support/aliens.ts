import type { Database } from "@/lib/server/database";
import { startMission } from "@/lib/server/spacemaths/spacemaths";
import { missionPlays } from "@/lib/server/play/games";
import type { Level } from "@/lib/spacemaths/sums";

/** A mission whose first sums have been answered rightly. Returns its address. */
export function missionAfter(db: Database, deviceId: string, level: Level, right: number): string {
  const now = Date.now();
  const id = startMission(db, { kind: "mission", level }, { deviceId, name: "" }, now);
  const { sums } = missionPlays.state(db, id, now).setup;
  const step = () => missionPlays.state(db, id, now).step;
  for (const { answer } of sums.slice(0, right)) {
    missionPlays.move(db, id, "player", { type: "endWave", step: step(), hits: 0 }, now);
    missionPlays.move(db, id, "player", { type: "answer", step: step(), value: answer }, now);
    missionPlays.move(db, id, "player", { type: "next", step: step() }, now);
  }
  return `/spacemaths/${id}`;
}
