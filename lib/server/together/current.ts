import type { Refusal } from "@/lib/common/result";
import type { Role } from "@/lib/play/game";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { recordNight } from "@/lib/server/family/night/recording";
import { announce } from "@/lib/server/http/live";
import { roomPlays } from "@/lib/server/play/games";
import { endRoom, findRoom } from "@/lib/server/school/room/rooms";
import { unlessDiskIsFull } from "@/lib/server/upkeep/full-disk";
import { stageOf } from "@/lib/together/game";
import type { TogetherEvent } from "@/lib/together/game";
import type { LeadMove } from "@/lib/together/leading";
import { isAtEnd } from "@/lib/together/order";
import { tiedIn } from "@/lib/together/placings";
import { settleGuesses } from "./guesses";
import { sceneOf } from "./scene";
import type { GameRoom } from "./scene";

// Each route gets its own copy of this module, but they share globalThis.
const shared = globalThis as { quizmasterToldVersions?: Map<string, number> };
/** The version of each open game that its pages were last told of. */
const told = (shared.quizmasterToldVersions ??= new Map<string, number>());

/** Games are abandoned too. One that is forgotten while it runs only tells its pages once more. */
const MOST_TOLD = 500;

export function gameRoom(db: Database, roomId: string, now: number): GameRoom | undefined {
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
    if (move.type !== "note") settleGuesses(db, room, now);
    const { state, refusal } = roomPlays.advance(db, room.id, role, { type: "lead", move }, now);
    if (state.closedAt !== room.state.closedAt) {
      endRoom(db, { ...room, state }, now);
      recordNight(db, room.id, now);
    }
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
  if (game.clock?.status === "over") {
    const tied = tiedAtEnd(db, room, now);
    unlessDiskIsFull(db, () => leadGame(db, room, { type: "next", step: game.step, tied }, now));
  }
  const settled = gameRoom(db, roomId, now);
  told.set(roomId, settled?.version ?? version);
  const [oldest = ""] = told.keys();
  if (told.size > MOST_TOLD) told.delete(oldest);
  announce(roomId, "everyone");
  return settled;
}
