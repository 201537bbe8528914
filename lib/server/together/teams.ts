import { eq } from "drizzle-orm";
import { shuffled } from "@/lib/common/random";
import { ok, refuse } from "@/lib/common/result";
import type { Refusal, Result } from "@/lib/common/result";
import { nameKey, whoIs } from "@/lib/school/join/names";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { unguessable } from "@/lib/server/random";
import { addPupil, pupilNameFrom, pupilsIn } from "@/lib/server/school/room/pupils";
import {
  addSeat,
  everySeatIn,
  placesLeftIn,
  seatsIn,
  setRemoved,
} from "@/lib/server/school/room/room-seats";
import { pupils } from "@/lib/server/tables/school";
import { dealtEvenly, entrantsOf } from "@/lib/together/entrants";
import type { TogetherEvent } from "@/lib/together/game";
import { TOGETHER } from "@/lib/together/plan";
import type { PhoneMove } from "@/lib/together/views";
import { noteInGame } from "./current";
import type { GameRoom } from "./scene";

/** Teams that have gone again count too, or a player could name new ones for ever. */
const MOST_EVER_NAMED = 4 * TOGETHER.mostTeams;

interface Entered {
  playerId: string;
  /** None if it was there already, as it is when a move arrives twice. */
  events: TogetherEvent[];
}

/** Seats a team, or a player who has no device. Call it in a transaction. */
function enter(
  db: Database,
  room: GameRoom,
  typed: string,
  as: "team" | "paper",
  isByPlayer: boolean,
  now: number,
): Result<Entered> {
  const named = pupilNameFrom(typed);
  if (!named.ok) return named;
  const [name, seats, { teams, onPaper }] = [named.value, seatsIn(db, room.id), room.game];
  const list = as === "team" ? [] : pupilsIn(db, room.groupId).filter(({ code }) => code !== null);
  const [listed, another] = whoIs(name, list);
  if (another) return refuse("whichOne", { name });
  const namesake = seats.find(
    (seat) => seat.playerId === listed?.playerId || nameKey(seat.name) === nameKey(name),
  );
  if (namesake) {
    const isSame = (as === "team" ? teams : onPaper).includes(namesake.playerId);
    return isSame ? ok({ playerId: namesake.playerId, events: [] }) : refuse("nameTaken", { name });
  }
  const isFull =
    seats.filter(({ playerId }) => teams.includes(playerId)).length >= TOGETHER.mostTeams;
  if ((as === "team" && isFull) || (isByPlayer && room.game.playersTeams.length >= MOST_EVER_NAMED))
    return refuse("tooManyTeams", { limit: TOGETHER.mostTeams });
  if (as === "paper" && placesLeftIn(db, room) <= 0) return refuse("roomFull");
  if (listed && everySeatIn(db, room.id).some(({ playerId }) => playerId === listed.playerId))
    return refuse("nameTaken", { name });
  const playerId = listed?.playerId ?? addPupil(db, room.groupId, name, null, now);
  if (as === "team")
    db.update(pupils).set({ isTeam: true }).where(eq(pupils.playerId, playerId)).run();
  addSeat(db, room.id, playerId);
  return ok({ playerId, events: [{ type: "entered", playerId, as, isByPlayer }] });
}

/** The host wrote these names, so the big screen may show them. */
export function enterByHost(
  db: Database,
  room: GameRoom,
  names: string[],
  as: "team" | "paper",
  now: number,
): Result<Entered[]> {
  const all: Entered[] = [];
  for (const name of names) {
    const entered = enter(db, room, name, as, false, now);
    if (!entered.ok) return entered;
    const { playerId, events } = entered.value;
    if (events.length > 0)
      noteInGame(
        db,
        room,
        [...events, { type: "namesSet", playerIds: [playerId], areShown: true }],
        now,
      );
    all.push(entered.value);
  }
  return ok(all);
}

/** Those who are here are dealt first, so that the teams are even whoever else comes. */
export function dealTeams(
  db: Database,
  room: GameRoom,
  names: string[],
  now: number,
): Refusal | undefined {
  const made = enterByHost(db, room, names, "team", now);
  if (!made.ok) return made.refusal;
  const { game } = room;
  const seated = seatsIn(db, room.id).map(({ playerId }) => playerId);
  const teams = new Set(
    [...game.teams, ...made.value.map(({ playerId }) => playerId)].filter((id) =>
      seated.includes(id),
    ),
  );
  const present = seated.filter((id) => !teams.has(id) && !game.onPaper.includes(id));
  const absent = pupilsIn(db, room.groupId).flatMap(({ playerId, code }) =>
    code && !seated.includes(playerId) ? playerId : [],
  );
  const order = [...shuffled(present, unguessable), ...shuffled(absent, unguessable)];
  const teamOf = dealtEvenly(order, new Map([...teams].map((id) => [id, 0])));
  return noteInGame(db, room, [{ type: "teamsSet", teamOf, areDealt: true }], now);
}

/** A player's own choice. A team that a player named goes when nobody is left in it. */
export function pickTeam(
  db: Database,
  room: GameRoom,
  playerId: string,
  move: Extract<PhoneMove, { type: "joinTeam" | "nameTeam" }>,
  now: number,
): Refusal | undefined {
  const { game } = room;
  const teams = entrantsOf(game, seatsIn(db, room.id)).entrants.filter(({ isTeam }) => isTeam);
  const picked = (): Result<Entered> => {
    if (move.type === "nameTeam") return enter(db, room, move.name, "team", true, now);
    const isThere = move.teamId === playerId || teams.some((one) => one.playerId === move.teamId);
    return isThere ? ok({ playerId: move.teamId, events: [] }) : refuse("teamGone");
  };
  return transaction(db, () => {
    const team = picked();
    if (!team.ok) return team.refusal;
    const { playerId: teamId, events } = team.value;
    if (game.teamOf[playerId] === teamId) return undefined;
    const joined: TogetherEvent = { type: "teamsSet", teamOf: { [playerId]: teamId } };
    const refusal = noteInGame(db, room, [...events, joined], now, "player");
    const left = teams.find((one) => one.playerId === game.teamOf[playerId]);
    if (!refusal && left?.members.length === 1 && game.playersTeams.includes(left.playerId))
      setRemoved(db, room.id, left.playerId, true);
    return refusal;
  });
}

/** Where the teams were dealt, a latecomer goes to the smallest. */
export function placeLatecomer(db: Database, room: GameRoom, playerId: string, now: number): void {
  const teams = entrantsOf(room.game, seatsIn(db, room.id)).entrants.filter(({ isTeam }) => isTeam);
  const teamOf = dealtEvenly(
    [playerId],
    new Map(teams.map((team) => [team.playerId, team.members.length])),
  );
  if (playerId in teamOf) noteInGame(db, room, [{ type: "teamsSet", teamOf }], now);
}
