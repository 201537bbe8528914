import type { Together } from "./game";

/** A seat in the game's room that has not been removed. */
export interface GameSeat {
  playerId: string;
  name: string;
  /** Set for a pupil on a class's list, whose name the teacher wrote. */
  code: string | null;
}

/** One who scores: a team, or a player who plays alone. */
export interface Entrant {
  playerId: string;
  name: string;
  /** Counts from 1, in the order of joining. It stands in for a name that may not be shown. */
  number: number;
  isTeam: boolean;
  /** The seats that answer for it. Empty for one that has no device. */
  members: GameSeat[];
  /** Undefined until the host has seen the name. */
  isShown: boolean | undefined;
}

/** Whom a seat answers for. Undefined while a player has yet to find a team. */
export function entrantIdOf(
  game: Together,
  playerId: string,
  isSeated: (id: string) => boolean,
): string | undefined {
  const teamId = game.teamOf[playerId];
  if (teamId !== undefined && isSeated(teamId)) return teamId;
  const isOwn =
    !game.options.inTeams || game.teams.includes(playerId) || game.onPaper.includes(playerId);
  return isOwn ? playerId : undefined;
}

export function entrantsOf(
  game: Together,
  seats: GameSeat[],
): { entrants: Entrant[]; teamless: GameSeat[] } {
  const seated = new Set(seats.map(({ playerId }) => playerId));
  const deviceless = new Set([...game.teams, ...game.onPaper]);
  const idOf = ({ playerId }: GameSeat): string | undefined =>
    entrantIdOf(game, playerId, (id) => seated.has(id));
  const entrants = seats
    .filter((seat) => idOf(seat) === seat.playerId)
    .map(({ playerId, name, code }, at): Entrant => ({
      playerId,
      name,
      number: at + 1,
      isTeam: game.teams.includes(playerId),
      members: [],
      isShown: game.shownNames[playerId] ?? (code === null ? undefined : true),
    }));
  const byId = new Map(entrants.map((entrant) => [entrant.playerId, entrant]));
  const teamless: GameSeat[] = [];
  // One whose name has been erased keeps their points, but has no device any more.
  for (const seat of seats.filter(({ playerId, name }) => name && !deviceless.has(playerId)))
    (byId.get(idOf(seat) ?? "")?.members ?? teamless).push(seat);
  return { entrants, teamless };
}

/** Deals players to the smallest team each time, so that sizes differ by one at most. */
export function dealtEvenly(
  playerIds: string[],
  sizes: Map<string, number>,
): Record<string, string> {
  const grown = new Map(sizes);
  const teamOf: Record<string, string> = {};
  for (const playerId of playerIds) {
    const [smallest] = [...grown].sort(([, one], [, other]) => one - other);
    if (!smallest) break;
    teamOf[playerId] = smallest[0];
    grown.set(smallest[0], smallest[1] + 1);
  }
  return teamOf;
}

/** Whether a joker can still be played on a round: until its first question, or for the host, its first reveal. */
export function takesJoker(game: Together, round: number, byHost: boolean): boolean {
  const own = Object.values(game.questions).filter((one) => one.round === round && one.number);
  const isTooLate = own.some(({ status }) =>
    byHost ? status === "revealed" : status !== "waiting",
  );
  return game.options.hasJokers && own.length > 0 && !isTooLate;
}
