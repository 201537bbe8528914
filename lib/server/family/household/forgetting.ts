import { eq } from "drizzle-orm";
import type { Result } from "@/lib/common/result";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { forgetInNights } from "@/lib/server/family/night/forgetting";
import { newId } from "@/lib/server/ids";
import { entriesIn } from "@/lib/server/mastermind/mastermind";
import { findPlay } from "@/lib/server/play/devices";
import { deletePlays } from "@/lib/server/play/play-removal";
import { seatsOf } from "@/lib/server/play/players";
import { challengeEntries, players, seats } from "@/lib/server/tables/play";
import { finishErasing, logErasedNames } from "@/lib/server/upkeep/erasing";
import type { Unfinished } from "@/lib/server/upkeep/erasing";
import { isMember } from "./members";
import { playIdsOf, reseat } from "./reseating";

/** Whether a play is a game with other players, or a finished first try in a shared challenge. */
function mattersToOthers(db: Database, playId: string, playerId: string, own: string[]): boolean {
  // A quiz night that they played alone is gone by now.
  if (findPlay(db, playId, undefined)?.game === "together") return true;
  const entry = db.select().from(challengeEntries).where(eq(challengeEntries.playId, playId)).get();
  if (!entry) {
    return Object.entries(seatsOf(db, playId)).some(([id, { name }]) => id !== playerId && name);
  }
  const entries = entriesIn(db, entry.challengeId);
  const firstTry = entries.find((one) => own.includes(one.playId));
  const hasRivals = entries.some((one) => !own.includes(one.playId) && one.name !== "");
  return hasRivals && firstTry?.playId === playId && firstTry.result !== undefined;
}

/** Gives the seat to a new nameless player, a different one each play so that none are linked. */
function leaveNameless(
  db: Database,
  playId: string,
  player: { id: string; groupId: string },
  now: number,
): void {
  const id = newId();
  db.insert(players).values({ id, groupId: player.groupId, name: "", createdAt: now }).run();
  reseat(db, playId, player.id, id);
  db.update(seats).set({ occupation: "" }).where(eq(seats.playerId, id)).run();
}

/** Erases a player. A refusal means that a file still holds the name, so call it again. */
export function forgetMember(
  db: Database,
  householdId: string,
  playerId: string,
  now: number,
): Promise<Result<null, Unfinished>> {
  transaction(db, () => {
    if (!isMember(db, householdId, playerId)) return;
    logErasedNames(db, [playerId]);
    forgetInNights(db, playerId);
    const own = playIdsOf(db, playerId);
    const shared = own.filter((playId) => mattersToOthers(db, playId, playerId, own));
    for (const id of shared) leaveNameless(db, id, { id: playerId, groupId: householdId }, now);
    deletePlays(
      db,
      own.filter((playId) => !shared.includes(playId)),
    );
    db.delete(players).where(eq(players.id, playerId)).run();
  });
  return finishErasing(db);
}
