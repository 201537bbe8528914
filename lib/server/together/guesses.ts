import { rulingOn } from "@/lib/play/marks/ruling";
import type { Ruling } from "@/lib/play/marks/ruling";
import type { Database } from "@/lib/server/database";
import { roomPlays } from "@/lib/server/play/games";
import type { CurrentRoom } from "@/lib/server/school/room/stored-rooms";
import type { GameQuestion } from "@/lib/together/game";
import { nearestGrades } from "@/lib/together/nearest";
import { sceneOf } from "./scene";
import type { GameRoom } from "./scene";
import { distance } from "./setting-up";

/** Who is nearest depends on all the answers, so it is stored as rulings once they are in. */
export function regradeNearest(
  db: Database,
  room: GameRoom,
  question: GameQuestion,
  now: number,
): void {
  const { rulings } = room.state;
  const scene = sceneOf(db, room, now);
  const responses = scene
    .outcomes(question)
    .flatMap(
      ({ entrant }) => scene.sheets().get(entrant.playerId)?.entries[question.id]?.response ?? [],
    );
  const grades = question.isNearest ? nearestGrades(question, responses, distance) : undefined;
  const changed = [...new Set(responses.map(({ wording }) => wording))].flatMap(
    (wording): Ruling | [] => {
      const covers = { questionId: question.id, wording };
      const [standing, regrade] = [rulingOn(rulings, covers), grades?.get(wording)];
      return standing?.regrade?.marks === regrade?.marks ? [] : { ...standing, covers, regrade };
    },
  );
  if (changed.length > 0)
    roomPlays.advance(db, room.id, "host", { type: "regrade", rulings: changed }, now);
}

/** Finds the nearest guess at each locked question. Call it before anything that may reveal one. */
export function settleGuesses(db: Database, room: CurrentRoom, now: number): void {
  const { game } = room.state;
  if (!game) return;
  for (const question of Object.values(game.questions))
    if (question.isNearest && question.status === "locked")
      regradeNearest(db, { ...room, game }, question, now);
}
