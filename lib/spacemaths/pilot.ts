import type { Member } from "@/lib/family/household/member";
import { foldText } from "@/lib/quiz/text";
import { levelForAge } from "./sums";
import type { Level } from "./sums";

export const OLDEST_PILOT = 16;

/** Whoever played last on this device. */
export interface Pilot {
  age?: number;
  level: Level;
  /** A typed name. A remembered player has only an id here, so renaming or erasing them works. */
  name: string;
  playerId?: string;
  /** The age that the household gave them when this was stored. */
  knownAge?: number | null;
}

export const FIRST_PILOT: Pilot = { level: 1, name: "" };

/** The pilot for a household member. Their age picks the level, and without one `level` is kept. */
export function pilotFor({ playerId, age: knownAge }: Member, level: Level): Pilot {
  const seated = { playerId, knownAge, name: "", level };
  if (knownAge === null) return seated;
  return { ...seated, age: Math.min(knownAge, OLDEST_PILOT), level: levelForAge(knownAge) };
}

/**
 * The pilot after a player is picked or a name is typed. It takes the age that was just tapped,
 * unless the household knows the player's age. It never takes the last remembered player's age.
 */
export function nextPilot(last: Pilot, next: Member | string, tappedAge?: number): Pilot {
  const { level } = last;
  const age = tappedAge ?? (last.playerId ? undefined : last.age);
  if (typeof next === "string") return { level, name: next, age };
  return { age: tappedAge, ...pilotFor(next, level) };
}

export function memberAs({ playerId, name }: Pilot, members: Member[]): Member | undefined {
  return members.find((one) => one.playerId === playerId || foldText(one.name) === foldText(name));
}

/** Updates a stored pilot from the household. The level is reset only if their age has changed. */
export function inStep(stored: Pilot, members: Member[]): Pilot {
  if (stored.playerId === undefined) return stored;
  const member = memberAs(stored, members);
  if (!member) return { level: stored.level, name: "" };
  const isNews = member.age !== null && member.age !== stored.knownAge && member.age !== stored.age;
  return isNews ? pilotFor(member, stored.level) : { ...stored, knownAge: member.age };
}
