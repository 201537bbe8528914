import { countWaiting } from "@/lib/play/marks/waiting";
import { bestOf, ranksOf } from "@/lib/school/results/marks";
import type { MarkedAttempt } from "@/lib/school/results/marks";
import type { Database } from "@/lib/server/database";
import { byPupil, markedIn } from "@/lib/server/school/pupil/attempts";
import { seatsIn } from "@/lib/server/school/room/room-seats";
import type { RoomSeat } from "@/lib/server/school/room/room-seats";
import type { CurrentRoom } from "@/lib/server/school/room/stored-rooms";
import { entrantIdOf, entrantsOf } from "@/lib/together/entrants";
import type { Entrant } from "@/lib/together/entrants";
import type { Together } from "@/lib/together/game";

export interface PupilMarks {
  playerId: string;
  /** Empty once erased. */
  name: string;
  attempts: number;
  /** Their answers, in any attempt, that wait for a person. */
  waiting: number;
  /** Both are undefined for a pupil who joined and never began. */
  best: MarkedAttempt | undefined;
  rank: number | undefined;
  /** By settled marks, as pupils are shown it. */
  sureRank: number | undefined;
  /** The team whose marks these are. One that has no members is its own row, and its own team. */
  team?: Pick<Entrant, "playerId" | "name" | "number">;
}

type RoomAttempt = ReturnType<typeof markedIn>[number];

/** Those of the seated. In a game that is one sheet for each team or lone player. */
export function countedIn(db: Database, room: CurrentRoom, now: number): RoomAttempt[] {
  const [{ game }, seats] = [room.state, seatsIn(db, room.id)];
  const owners = game ? entrantsOf(game, seats).entrants : seats;
  const ids = new Set(owners.map(({ playerId }) => playerId));
  return markedIn(db, room, now).filter(
    ({ playerId, number }) => ids.has(playerId) && (!game || number === 1),
  );
}

function withTeams(game: Together, seats: RoomSeat[], marks: PupilMarks[]): PupilMarks[] {
  const own = new Map(marks.map((one) => [one.playerId, one]));
  const teams = entrantsOf(game, seats).entrants.filter(({ isTeam }) => isTeam);
  const rows = marks.map((pupil): PupilMarks => {
    const teamId = entrantIdOf(game, pupil.playerId, (id) => own.has(id));
    const team = teams.find(({ playerId }) => playerId === teamId);
    if (!team) return pupil;
    const { playerId, name, number } = team;
    const seat = { playerId: pupil.playerId, name: pupil.name };
    return { ...pupil, ...own.get(playerId), ...seat, team: { playerId, name, number } };
  });
  const manned = new Set(
    rows.flatMap(({ playerId, team }) =>
      team?.playerId === playerId ? [] : (team?.playerId ?? []),
    ),
  );
  return rows.filter(({ playerId }) => !manned.has(playerId));
}

/** Every seated pupil's marks with all rulings applied, in the order that they joined. */
export function marksIn(
  db: Database,
  room: CurrentRoom,
  now: number,
  attempts = countedIn(db, room, now),
): PupilMarks[] {
  const byPlayer = byPupil(attempts);
  const [{ game }, seats] = [room.state, seatsIn(db, room.id)];
  const marked = seats.map(({ playerId, name }) => {
    const own = byPlayer.get(playerId) ?? [];
    return { playerId, name, attempts: own.length, waiting: countWaiting(own), best: bestOf(own) };
  });
  const ranks = ranksOf(marked.flatMap(({ best }) => best?.score ?? []));
  const sureRanks = ranksOf(marked.flatMap(({ best }) => best?.sureScore ?? []));
  const ranked = marked.map((pupil) => ({
    ...pupil,
    rank: pupil.best && ranks.get(pupil.best.score),
    sureRank: pupil.best && sureRanks.get(pupil.best.sureScore),
  }));
  return game ? withTeams(game, seats, ranked) : ranked;
}
