import { eq, sql } from "drizzle-orm";
import type { SQL } from "drizzle-orm";
import { freePortrait } from "@/lib/family/household/member";
import type { Member, Preferences } from "@/lib/family/household/member";
import type { Database } from "@/lib/server/database";
import { findHousehold } from "@/lib/server/play/devices";
import { playerNamed } from "@/lib/server/play/players";
import { members } from "@/lib/server/tables/households";
import { players } from "@/lib/server/tables/play";

const YEAR_MS = 365.25 * 24 * 60 * 60 * 1000;

function selectMembers(db: Database, condition: SQL, now: number): Member[] {
  const { playerId, portrait, age, ageGivenAt, preferences } = members;
  return db
    .select({ playerId, name: players.name, portrait, age, ageGivenAt, preferences })
    .from(players)
    .innerJoin(members, eq(members.playerId, players.id))
    .where(condition)
    .orderBy(sql`${players}.rowid`)
    .all()
    .map(({ ageGivenAt: givenAt, ...member }) => {
      const years = Math.max(0, Math.floor((now - (givenAt ?? now)) / YEAR_MS));
      return { ...member, age: member.age === null ? null : member.age + years };
    });
}

/** In the order that they first played. */
export function membersOf(db: Database, householdId: string, now: number): Member[] {
  return selectMembers(db, eq(players.groupId, householdId), now);
}

export function membersOn(db: Database, deviceId: string | undefined, now: number): Member[] {
  const householdId = findHousehold(db, deviceId);
  return householdId ? membersOf(db, householdId, now) : [];
}

export function isMember(db: Database, householdId: string, playerId: string): boolean {
  return membersOf(db, householdId, 0).some((member) => member.playerId === playerId);
}

/** The id of the household's player of that name, who is remembered from now on. */
export function memberNamed(db: Database, householdId: string, name: string, now: number): string {
  const playerId = playerNamed(db, householdId, name, now);
  const portrait = freePortrait(membersOf(db, householdId, now).map((member) => member.portrait));
  db.insert(members).values({ playerId, portrait, preferences: {} }).onConflictDoNothing().run();
  return playerId;
}

/** Changes only the given preferences. Null removes one. */
export function notePreferences(
  db: Database,
  playerId: string,
  changes: { [Key in keyof Preferences]: Preferences[Key] | null },
): void {
  const preferences = sql`json_patch(${members.preferences}, ${JSON.stringify(changes)})`;
  db.update(members).set({ preferences }).where(eq(members.playerId, playerId)).run();
}
