import { setImmediate as nextTurn } from "node:timers/promises";
import type { Allowances } from "@/lib/school/pupil/attempt";
import type { Database } from "@/lib/server/database";
import { attemptPlays } from "@/lib/server/play/games";
import { playTime } from "@/lib/server/play/heartbeat";
import { VerdictsAhead } from "@/lib/server/judge/verdicts-ahead";
import { attemptsOf } from "./attempts";
import { findRoom } from "@/lib/server/school/room/rooms";

interface Allowing extends Allowances {
  playerId: string;
}

// Routes and actions each get a copy of this module.
const shared = globalThis as { quizmasterRemarkings?: Map<string, Promise<unknown>> };
/** By pupil, so that a tick and the untick after it are stored in that order. */
const underWay = (shared.quizmasterRemarkings ??= new Map());

/** Says whether any verdict was new. */
async function prepare(
  verdicts: VerdictsAhead,
  db: Database,
  roomIds: string[],
  { playerId, extraTime, forgiving }: Allowing,
): Promise<boolean> {
  let isAnyNew = false;
  const move = { type: "allow", extraTime, forgiving } as const;
  for (const roomId of roomIds) {
    const now = playTime(db);
    const room = findRoom(db, roomId, now);
    for (const { play } of room ? attemptsOf(db, room, playerId, now) : []) {
      if (play.kind !== "quiz") continue;
      const rehearsal = (): unknown =>
        attemptPlays.game.rules.decide(play.state, move, "host", now);
      if (await verdicts.prepare(rehearsal)) isAnyNew = true;
      await nextTurn();
    }
  }
  return isAnyNew;
}

/**
 * Works out a pupil's verdicts in these rooms under a new allowance, while play goes on. Only then
 * does `store` change the allowance and the marks, in its one transaction.
 */
export function afterRemarking<Value>(
  db: Database,
  roomIds: string[],
  allowing: Allowing,
  store: () => Value,
): Promise<Value> {
  const { playerId } = allowing;
  const remark = async (): Promise<Value> => {
    const verdicts = new VerdictsAhead();
    // The pupil may have answered more in the meantime.
    while (await prepare(verdicts, db, roomIds, allowing));
    return verdicts.use(store);
  };
  const stored = Promise.allSettled([underWay.get(playerId)]).then(remark);
  underWay.set(playerId, stored);
  return stored.finally(() => underWay.get(playerId) === stored && underWay.delete(playerId));
}
