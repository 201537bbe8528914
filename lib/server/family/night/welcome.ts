import { usualHelps } from "@/lib/family/household/member";
import type { Member } from "@/lib/family/household/member";
import { nameKey } from "@/lib/school/join/names";
import type { Database } from "@/lib/server/database";
import { membersOf, membersOn } from "@/lib/server/family/household/members";
import { roomPlays } from "@/lib/server/play/games";
import { setAllowances } from "@/lib/server/school/room/pupils";
import type { StoredRoom } from "@/lib/server/school/room/stored-rooms";
import type { TogetherEvent } from "@/lib/together/game";

/**
 * Gives a player who has just been seated at a quiz night the help that is stored for their name,
 * by the night's household or else by their device's. It passes over any other room.
 */
export function welcomeToNight(
  db: Database,
  room: StoredRoom,
  { playerId, name, deviceId }: { playerId: string; name: string; deviceId: string },
  now: number,
): void {
  if (room.householdId === null) return;
  const isNamesake = (member: Member): boolean => nameKey(member.name) === nameKey(name);
  const atHome = membersOf(db, room.householdId, now).find(isNamesake);
  const member = atHome ?? membersOn(db, deviceId, now).find(isNamesake);
  const helps = member ? usualHelps(member) : [];
  const events: TogetherEvent[] = [];
  if (helps.includes("choices")) events.push({ type: "helpSet", playerId, isHelped: true });
  // The household keeps this name itself, so the host need not clear it for the big screen.
  if (atHome) events.push({ type: "namesSet", playerIds: [playerId], areShown: true });
  if (helps.includes("forgiving"))
    setAllowances(db, playerId, { extraTime: false, forgiving: true });
  roomPlays.advance(db, room.id, "host", { type: "lead", move: { type: "note", events } }, now);
}
