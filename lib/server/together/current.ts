import type { Refusal } from "@/lib/common/result";
import type { Role } from "@/lib/play/game";
import { rulingOn } from "@/lib/play/marks/ruling";
import type { Ruling } from "@/lib/play/marks/ruling";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { announce } from "@/lib/server/http/live";
import { roomPlays } from "@/lib/server/play/games";
import { endRoom, findRoom } from "@/lib/server/school/room/rooms";
import { unlessDiskIsFull } from "@/lib/server/upkeep/full-disk";
import { questionOf, stageOf, wasAsked } from "@/lib/together/game";
import type { GameQuestion, TogetherEvent } from "@/lib/together/game";
import type { LeadMove } from "@/lib/together/leading";
import { nearestGrades } from "@/lib/together/nearest";
import { isAtEnd } from "@/lib/together/order";
import { tiedIn } from "@/lib/together/tally";
import { sceneOf } from "./scene";
import type { GameRoom } from "./scene";
import { distance } from "./setting-up";

// Each route gets its own copy of this module, but they share globalThis.
const shared = globalThis as { quizmasterToldVersions?: Map<string, number> };
/** The version of each open game that its pages were last told of. */
const told = (shared.quizmasterToldVersions ??= new Map<string, number>());

function gameRoom(db: Database, roomId: string, now: number): GameRoom | undefined {
  const room = findRoom(db, roomId, now);
  return room?.state.game && { ...room, game: room.state.game };
}

export function leadGame(
  db: Database,
  room: GameRoom,
  move: LeadMove,
  now: number,
  role: Role = "host",
): Refusal | undefined {
  return transaction(db, () => {
    const { state, refusal } = roomPlays.advance(db, room.id, role, { type: "lead", move }, now);
    if (state.closedAt !== room.state.closedAt) endRoom(db, { ...room, state }, now);
    return refusal;
  });
}

export function noteInGame(
  db: Database,
  room: GameRoom,
  events: TogetherEvent[],
  now: number,
  role?: Role,
): Refusal | undefined {
  return leadGame(db, room, { type: "note", events }, now, role);
}

/** Those who tie for first place, if only the podium is left. */
export function tiedAtEnd(db: Database, room: GameRoom, now: number): string[] {
  return isAtEnd(room.game) ? tiedIn(sceneOf(db, room, now).placings()) : [];
}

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

/** The game as it stands. This also moves on one that runs itself, since no timer does. */
export function findGame(db: Database, roomId: string, now: number): GameRoom | undefined {
  const room = gameRoom(db, roomId, now);
  if (!room) return undefined;
  const { game, version } = room;
  const isOver = stageOf(game).name === "podium";
  if (isOver || (told.get(roomId) === version && game.clock?.status !== "over")) {
    if (isOver && told.delete(roomId)) announce(roomId, "everyone");
    return room;
  }
  unlessDiskIsFull(db, () => {
    const question = questionOf(game);
    if (question?.isNearest && wasAsked(question)) regradeNearest(db, room, question, now);
    if (game.clock?.status === "over")
      leadGame(db, room, { type: "next", step: game.step, tied: tiedAtEnd(db, room, now) }, now);
  });
  const settled = gameRoom(db, roomId, now);
  told.set(roomId, settled?.version ?? version);
  announce(roomId, "everyone");
  return settled;
}
