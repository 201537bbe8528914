import type { Room } from "@/lib/school/room/room";
import type { Database } from "@/lib/server/database";
import { newOnce } from "@/lib/server/http/live";
import { seatsIn } from "@/lib/server/school/room/room-seats";
import type { CurrentRoom } from "@/lib/server/school/room/stored-rooms";
import { entrantsOf } from "@/lib/together/entrants";
import type { GameQuestion, Together } from "@/lib/together/game";
import type { EntrantOutcome, GameScene } from "@/lib/together/scene";
import { placingsOf } from "@/lib/together/placings";
import { outcomeOn, scoresIn } from "@/lib/together/tally";
import type { EntrantScore, HeldSheet } from "@/lib/together/tally";
import { editionOfSheets, sheetsIn } from "./sheets";

export interface GameRoom extends CurrentRoom {
  game: Together;
}

/** What has been read from a room's sheets. It holds until the room or any sheet changes. */
interface Reading {
  edition: string;
  sheets: Map<string, HeldSheet>;
  scores?: Map<string, EntrantScore>;
}

const readings = new WeakMap<Room, Reading>();

function readingOf(db: Database, { id, state }: GameRoom, now: number): Reading {
  const [known, edition] = [readings.get(state), editionOfSheets(db, id)];
  if (known?.edition === edition) return known;
  const reading = { edition, sheets: sheetsIn(db, id, now) };
  // A caller's transaction may yet be rolled back.
  if (!db.$client.inTransaction) readings.set(state, reading);
  return reading;
}

/** Each part is read when it is first asked for, so make a new scene after any change. */
export function sceneOf(db: Database, room: GameRoom, now: number): GameScene {
  const { id, name, code, game, state } = room;
  const once = newOnce();
  const roster: GameScene["roster"] = () => once("roster", () => entrantsOf(game, seatsIn(db, id)));
  const reading = (): Reading => once("reading", () => readingOf(db, room, now));
  const sheets: GameScene["sheets"] = () => reading().sheets;
  const scores = (): Map<string, EntrantScore> =>
    (reading().scores ??= scoresIn(game, sheets(), state.rulings));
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
    placings: () => once("placings", () => placingsOf(roster().entrants, scores())),
    outcomes: (question) => once(`outcomes ${question.id}`, () => outcomes(question)),
  };
}
