import type { Translator } from "@/lib/i18n/translator";
import { nameOfTeam } from "@/lib/school/results/teams";
import type { TeamResult } from "@/lib/school/results/teams";
import type { Database } from "@/lib/server/database";
import { wasEverShown } from "@/lib/server/school/join/seat-devices";
import { pupilsBegunIn } from "@/lib/server/school/pupil/attempts";
import { pupilsIn } from "@/lib/server/school/room/pupils";
import { addSeat, deleteSeat, everySeatIn, seatsIn } from "@/lib/server/school/room/room-seats";
import type { CurrentRoom } from "@/lib/server/school/room/stored-rooms";
import { entrantsOf } from "@/lib/together/entrants";

/** The pupils on the list who were dealt to a team, and have used no device in this room. */
function dealtUnseen(db: Database, room: CurrentRoom): TeamResult["dealt"] {
  const seats = new Map(everySeatIn(db, room.id).map((seat) => [seat.playerId, seat]));
  const begun = pupilsBegunIn(db, room.id);
  return pupilsIn(db, room.groupId)
    .filter(
      ({ playerId, code }) =>
        code !== null &&
        room.state.game?.teamOf[playerId] !== undefined &&
        !seats.get(playerId)?.isRemoved &&
        !begun.has(playerId) &&
        !wasEverShown(db, room.id, playerId),
    )
    .map(({ playerId, name }) => ({ playerId, name, wasThere: seats.has(playerId) }));
}

export function teamsIn(db: Database, room: CurrentRoom, t: Translator): TeamResult[] {
  const { game } = room.state;
  if (!game?.options.inTeams) return [];
  const unseen = dealtUnseen(db, room);
  const teams = entrantsOf(game, seatsIn(db, room.id)).entrants.filter(({ isTeam }) => isTeam);
  return teams.map((team) => ({
    playerId: team.playerId,
    name: nameOfTeam(team, t),
    isErased: team.name === "",
    dealt: unseen.filter(({ playerId }) => game.teamOf[playerId] === team.playerId),
  }));
}

/** After a game, seats pupils who were dealt to a team and used no device, or takes that back. */
export function notePresent(
  db: Database,
  room: CurrentRoom,
  playerIds: string[],
  wereThere: boolean,
): void {
  if (room.state.closedAt === undefined) return;
  for (const { playerId, wasThere } of dealtUnseen(db, room))
    if (playerIds.includes(playerId) && wasThere !== wereThere)
      (wereThere ? addSeat : deleteSeat)(db, room.id, playerId);
}
