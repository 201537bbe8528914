import { and, eq, isNull, ne, sql } from "drizzle-orm";
import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { problemWithDetails } from "@/lib/family/household/details";
import type { Details, DetailsRefusal } from "@/lib/family/household/details";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { householdOf } from "@/lib/server/play/devices";
import { renamePlayer } from "@/lib/server/play/players";
import { members } from "@/lib/server/tables/households";
import { players } from "@/lib/server/tables/play";
import { memberNamed, membersOn } from "./members";

function otherPlayersNames(db: Database, householdId: string, playerId: string): string[] {
  return db
    .select({ name: players.name })
    .from(players)
    .where(and(eq(players.groupId, householdId), ne(players.id, playerId)))
    .all()
    .map(({ name }) => name);
}

/** Changes a player of the device's household, or with no id adds one. Returns their id. */
export function saveMember(
  db: Database,
  deviceId: string,
  playerId: string | undefined,
  details: Details,
  now: number,
): Result<string, DetailsRefusal> {
  return transaction(db, () => {
    const everyone = membersOn(db, deviceId, now);
    const before = everyone.find((member) => member.playerId === playerId);
    if (playerId !== undefined && !before) return refuse("playerGone");
    const householdId = householdOf(db, deviceId, now);
    // A new player may take over a guest's name and games, but an existing player may not.
    const taken = before
      ? otherPlayersNames(db, householdId, before.playerId)
      : everyone.map(({ name }) => name);
    const problem = problemWithDetails(details, taken);
    if (problem) return refuse(problem.code, problem.values);

    const { name, portrait, age, helps, language } = details;
    const id = before?.playerId ?? memberNamed(db, householdId, name, now);
    renamePlayer(db, id, name);
    const chosen = JSON.stringify({ helps, language });
    db.update(members)
      .set({
        portrait,
        preferences: sql`json_patch(${members.preferences}, ${chosen})`,
        // `ageGivenAt` changes only with the age, or saving would delay the player's growing older.
        ...(age !== before?.age && { age, ageGivenAt: now }),
      })
      .where(eq(members.playerId, id))
      .run();
    return ok(id);
  });
}

/** Stores an age that was given in a game, unless the player already has one. */
export function noteAge(db: Database, playerId: string, age: number, now: number): void {
  db.update(members)
    .set({ age, ageGivenAt: now })
    .where(and(eq(members.playerId, playerId), isNull(members.age)))
    .run();
}
