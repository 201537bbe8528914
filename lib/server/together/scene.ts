import type { Room } from "@/lib/school/room/room";
import type { Database } from "@/lib/server/database";
import { newOnce } from "@/lib/server/http/live";
import { seatsIn } from "@/lib/server/school/room/room-seats";
import type { CurrentRoom } from "@/lib/server/school/room/stored-rooms";
import { entrantsOf } from "@/lib/together/entrants";
import type { GameQuestion, Together } from "@/lib/together/game";
import type { EntrantOutcome, GameScene } from "@/lib/together/scene";
import { outcomesOn, placingsOf, scoresIn } from "@/lib/together/tally";
import type { EntrantScore } from "@/lib/together/tally";
import { sheetsIn } from "./sheets";

export interface GameRoom extends CurrentRoom {
  game: Together;
}

/** Scores count only revealed questions, so they change only when the room's state does. */
const knownScores = new WeakMap<Room, Map<string, EntrantScore>>();

/** Each part is read when it is first asked for, so make a new scene after any change. */
export function sceneOf(db: Database, room: GameRoom, now: number): GameScene {
  const { id, name, code, game, state } = room;
  const once = newOnce();
  const roster: GameScene["roster"] = () => once("roster", () => entrantsOf(game, seatsIn(db, id)));
  const sheets: GameScene["sheets"] = () => once("sheets", () => sheetsIn(db, id, now));
  const scores = (): Map<string, EntrantScore> => {
    const known = knownScores.get(state) ?? scoresIn(game, sheets(), state.rulings);
    knownScores.set(state, known);
    return known;
  };
  const outcomes = (question: GameQuestion): EntrantOutcome[] =>
    roster()
      .entrants.filter(({ playerId }) => question.tied?.includes(playerId) ?? true)
      .flatMap((entrant) =>
        outcomesOn(sheets().get(entrant.playerId), [question], state.rulings).map((outcome) => ({
          entrant,
          outcome,
        })),
      );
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
