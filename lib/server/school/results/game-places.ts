import type { Translator } from "@/lib/i18n/translator";
import type { GamePlace, PupilResult } from "@/lib/school/results/results";
import { nameOfTeam } from "@/lib/school/results/teams";
import type { Database } from "@/lib/server/database";
import type { CurrentRoom } from "@/lib/server/school/room/stored-rooms";
import { sceneOf } from "@/lib/server/together/scene";

/** The podium's own reckoning, for everybody. Empty until a game is over, and if nobody scored. */
export function gamePlacesIn(
  db: Database,
  room: CurrentRoom,
  pupils: PupilResult[],
  t: Translator,
  now: number,
): GamePlace[] {
  const { game, closedAt } = room.state;
  if (!game || closedAt === undefined) return [];
  const placings = sceneOf(db, { ...room, game }, now).placings();
  if (!placings.some(({ points }) => points > 0)) return [];
  const names = new Map(pupils.map(({ playerId, name }) => [playerId, name]));
  return placings.map(({ entrant, place, points }) => ({
    playerId: entrant.playerId,
    name: entrant.isTeam ? nameOfTeam(entrant, t) : (names.get(entrant.playerId) ?? entrant.name),
    place,
    points,
    wonTieBreak:
      place === 1 && placings.some((other) => other.points === points && other.place > place),
  }));
}
