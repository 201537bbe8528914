import type { Database } from "@/lib/server/database";
import { startMission } from "@/lib/server/spacemaths/spacemaths";
import { missionPlays } from "@/lib/server/play/games";
import type { Level } from "@/lib/spacemaths/sums";

/** Answers the next sums rightly, and lets each wave before one of them pass. */
export function answerRightly(db: Database, id: string, count: number): void {
  const now = Date.now();
  const state = () => missionPlays.state(db, id, now);
  const { setup, attempts } = state();
  for (const { answer } of setup.sums.slice(attempts.length, attempts.length + count)) {
    missionPlays.move(db, id, "player", { type: "endWave", step: state().step, hits: 0 }, now);
    missionPlays.move(db, id, "player", { type: "answer", step: state().step, value: answer }, now);
    missionPlays.move(db, id, "player", { type: "next", step: state().step }, now);
  }
}

/** A mission whose first sums have been answered rightly. Returns its address. */
export function missionAfter(db: Database, deviceId: string, level: Level, right: number): string {
  const id = startMission(db, { kind: "mission", level }, { deviceId, name: "" }, Date.now());
  answerRightly(db, id, right);
  return `/spacemaths/${id}`;
}
