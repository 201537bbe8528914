import { not } from "drizzle-orm";
import { eq } from "drizzle-orm";
import { HELPS, usualHelps } from "@/lib/family/household/member";
import type { Database } from "@/lib/server/database";
import { metCountsOf } from "@/lib/server/family/household/encounters";
import { memberNamed, membersOf, notePreferences } from "@/lib/server/family/household/members";
import { playerNamed } from "@/lib/server/play/players";
import { members } from "@/lib/server/tables/households";
import { unsuitedToClock } from "@/lib/server/quiz/questions";
import type { Regular } from "@/lib/show/setup/freshness";
import type { Contender, SeatedPlan } from "@/lib/show/setup/plan";

export function regularsOf(db: Database, householdId: string, now: number): Regular[] {
  return membersOf(db, householdId, now).map((member) => ({
    ...member,
    met: metCountsOf(db, member.playerId, not(unsuitedToClock)),
  }));
}

/** Makes a player of a contender, and remembers their choices unless they are a guest. */
export function seatContender(
  db: Database,
  householdId: string,
  contender: Contender,
  now: number,
): SeatedPlan["contenders"][number] {
  const { name, occupation, isGuest, age: givenAge, language, ...place } = contender;
  if (isGuest) return { ...place, playerId: playerNamed(db, householdId, name, now) };

  const playerId = memberNamed(db, householdId, name, now);
  const known = membersOf(db, householdId, now).find((member) => member.playerId === playerId);
  const age = givenAge === undefined ? (known?.age ?? null) : givenAge;
  // The age is stored only when it changes, or the player would never grow older.
  if (age !== known?.age) {
    db.update(members).set({ age, ageGivenAt: now }).where(eq(members.playerId, playerId)).run();
  }
  // Helps that are just the usual ones for the age are not stored, so that a child outgrows them.
  const suggested = usualHelps({ age, preferences: {} });
  const followsAge = HELPS.every(
    (help) => suggested.includes(help) === place.helps?.includes(help),
  );
  const helps = followsAge ? null : place.helps;
  notePreferences(db, playerId, { occupation, quizId: place.quizId, helps, language });
  return { ...place, playerId };
}
