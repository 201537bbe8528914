import type { Room } from "@/lib/school/room/room";
import type { Database } from "@/lib/server/database";
import { newOnce } from "@/lib/server/http/live";
import type { Once } from "@/lib/server/http/live";
import { editionOfSeats, seatsIn } from "@/lib/server/school/room/room-seats";
import type { CurrentRoom } from "@/lib/server/school/room/stored-rooms";
import { entrantsOf } from "@/lib/together/entrants";
import type { GameQuestion, Together } from "@/lib/together/game";
import type { Placed } from "@/lib/together/placings";
import type { EntrantOutcome, GameScene } from "@/lib/together/scene";
import { placingsOf } from "@/lib/together/placings";
import { outcomeOn, scoresIn } from "@/lib/together/tally";
import { editionOfSheets, sheetsIn } from "./sheets";

export interface GameRoom extends CurrentRoom {
  game: Together;
}

/** What has been worked out for each state of a room, and the edition of the rows that it is from. */
type Memory = WeakMap<Room, { edition: string; once: Once }>;

const [ofSeats, ofSheets]: [Memory, Memory] = [new WeakMap(), new WeakMap()];

/** Every phone's request needs much the same, so it is kept until the room or those rows change. */
function recall(db: Database, memory: Memory, state: Room, edition: string): Once {
  const known = memory.get(state);
  if (known?.edition === edition) return known.once;
  const once = newOnce();
  // A caller's transaction may yet be rolled back.
  if (!db.$client.inTransaction) memory.set(state, { edition, once });
  return once;
}

/** Each part is read when it is first asked for, so make a new scene after any change. */
export function sceneOf(db: Database, room: GameRoom, now: number): GameScene {
  const { id, name, code, game, state } = room;
  const once = newOnce();
  const seatsEdition = (): string => once("seats", () => editionOfSeats(db, id));
  const bySeats = (): Once => once("by seats", () => recall(db, ofSeats, state, seatsEdition()));
  const bySheets = (): Once =>
    once("by sheets", () => recall(db, ofSheets, state, seatsEdition() + editionOfSheets(db, id)));
  const roster: GameScene["roster"] = () =>
    once("roster", () => bySeats()("roster", () => entrantsOf(game, seatsIn(db, id))));
  const sheets: GameScene["sheets"] = () => bySheets()("sheets", () => sheetsIn(db, id, now));
  const placings = (): Placed[] =>
    placingsOf(roster().entrants, scoresIn(game, sheets(), state.rulings));
  const outcomes = (question: GameQuestion): EntrantOutcome[] =>
    roster()
      .entrants.filter(({ playerId }) => question.tied?.includes(playerId) ?? true)
      .map((entrant) => ({
        entrant,
        outcome: outcomeOn(sheets().get(entrant.playerId), question, state.rulings),
      }));
  return {
    name,
    code,
    isFamily: room.ownerId === null,
    game,
    rulings: state.rulings,
    now,
    roster,
    sheets,
    placings: () => bySheets()("placings", placings),
    outcomes: (question) => bySheets()(`outcomes ${question.id}`, () => outcomes(question)),
  };
}
