import { and, eq, ne, sql } from "drizzle-orm";
import { ok, refuse } from "@/lib/common/result";
import type { Result } from "@/lib/common/result";
import { LIMITS } from "@/lib/quiz/limits";
import { isLongerThan, tidyLine } from "@/lib/quiz/text";
import type { PupilAllowances } from "@/lib/school/activity/activity";
import { nameKey } from "@/lib/school/join/names";
import type { Database } from "@/lib/server/database";
import { newId } from "@/lib/server/ids";
import { players } from "@/lib/server/tables/play";
import { pupils } from "@/lib/server/tables/school";

export interface Pupil extends PupilAllowances {
  playerId: string;
  /** Empty once erased. */
  name: string;
  /** Null for one who is not on a class's list. */
  code: string | null;
}

export const pupilColumns = {
  playerId: players.id,
  name: players.name,
  code: pupils.code,
  extraTime: pupils.extraTime,
  forgiving: pupils.forgiving,
};

export function pupilNameFrom(typed: string): Result<string, "noName" | "nameTooLong"> {
  const name = tidyLine(typed.replace(/\p{Bidi_Control}/gu, "")).normalize("NFC");
  if (isLongerThan(name, LIMITS.playerName))
    return refuse("nameTooLong", { limit: LIMITS.playerName });
  return nameKey(name) === "" ? refuse("noName") : ok(name);
}

/** Guests included, and teams and the erased left out. In the order that they were added. */
export function pupilsIn(db: Database, groupId: string): Pupil[] {
  return db
    .select(pupilColumns)
    .from(players)
    .innerJoin(pupils, eq(pupils.playerId, players.id))
    .where(and(eq(players.groupId, groupId), ne(players.name, ""), eq(pupils.isTeam, false)))
    .orderBy(sql`${players}.rowid`)
    .all();
}

/** The teams of a class's games, or of a room's, less the erased. */
export function teamsOfGroup(db: Database, groupId: string): Pupil[] {
  return db
    .select(pupilColumns)
    .from(players)
    .innerJoin(pupils, eq(pupils.playerId, players.id))
    .where(and(eq(players.groupId, groupId), ne(players.name, ""), eq(pupils.isTeam, true)))
    .all();
}

/** The names on a class's list that have no seat in its room. A removed pupil still has one. */
export function absentFrom(
  db: Database,
  room: { groupId: string; className: string | null },
  seats: { playerId: string }[],
): string[] {
  const seatedIds = new Set(seats.map(({ playerId }) => playerId));
  const known = room.className === null ? [] : pupilsIn(db, room.groupId);
  return known.flatMap(({ code, name, playerId }) =>
    code && !seatedIds.has(playerId) ? name : [],
  );
}

export function addPupil(
  db: Database,
  groupId: string,
  name: string,
  code: string | null,
  now: number,
): string {
  const playerId = newId();
  db.insert(players).values({ id: playerId, groupId, name, createdAt: now }).run();
  db.insert(pupils).values({ playerId, code, extraTime: false, forgiving: false }).run();
  return playerId;
}

export function setAllowances(
  db: Database,
  playerId: string,
  { extraTime, forgiving }: PupilAllowances,
): void {
  db.update(pupils).set({ extraTime, forgiving }).where(eq(pupils.playerId, playerId)).run();
}
