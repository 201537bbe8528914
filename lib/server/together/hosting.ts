import type { Refusal } from "@/lib/common/result";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { recordNight } from "@/lib/server/family/night/recording";
import { announce } from "@/lib/server/http/live";
import { seatsIn } from "@/lib/server/school/room/room-seats";
import { moveAsTeacher } from "@/lib/server/school/room/teacher-moves";
import { takesJoker } from "@/lib/together/entrants";
import { stageOf } from "@/lib/together/game";
import type { StepMove } from "@/lib/together/leading";
import type { HostMove } from "@/lib/together/views";
import { admitLate } from "./answering";
import { findGame, gameRoom, leadGame, noteInGame, tiedAtEnd } from "./current";
import { askMadeUp } from "./making-up";
import { markAsHost } from "./marking";
import type { GameRoom } from "./scene";
import { dealTeams, enterByHost } from "./teams";

type MoveOf<Type> = Extract<HostMove, { type: Type }>;

function arrange(
  db: Database,
  room: GameRoom,
  move: MoveOf<"setTeam" | "setJoker" | "setHelp">,
  now: number,
): Refusal | undefined {
  const [{ game }, { playerId }] = [room, move];
  const seated = seatsIn(db, room.id).map((seat) => seat.playerId);
  if (!seated.includes(playerId)) return { code: "pupilGone" };
  if (move.type === "setHelp") return noteInGame(db, room, [{ ...move, type: "helpSet" }], now);
  if (move.type === "setJoker") {
    const rounds = [game.jokers[playerId], move.round].filter((round) => typeof round === "number");
    const isFree = rounds.every((round) => takesJoker(game, round, true));
    return isFree
      ? noteInGame(db, room, [{ ...move, type: "jokerSet" }], now)
      : { code: "jokerTooLate" };
  }
  const isTeam = game.teams.includes(move.teamId) && seated.includes(move.teamId);
  if (
    !game.options.inTeams ||
    game.teams.includes(playerId) ||
    !(isTeam || move.teamId === playerId)
  )
    return { code: "teamGone" };
  return noteInGame(db, room, [{ type: "teamsSet", teamOf: { [playerId]: move.teamId } }], now);
}

function step(db: Database, room: GameRoom, move: StepMove, now: number): Refusal | undefined {
  const refusal = leadGame(db, room, { ...move, tied: tiedAtEnd(db, room, now) }, now);
  const after = gameRoom(db, room.id, now);
  if (after && after.game.step !== room.game.step) admitLate(db, after, now);
  return refusal;
}

function make(db: Database, room: GameRoom, move: HostMove, now: number): Refusal | undefined {
  const { game } = room;
  if (move.type === "ask") return askMadeUp(db, room, move, now);
  if ("step" in move) return step(db, room, move, now);
  if ("questionId" in move) return markAsHost(db, room, move, now);
  switch (move.type) {
    case "showNames": {
      const playerIds = seatsIn(db, room.id)
        .map(({ playerId }) => playerId)
        .filter((id) => move.playerIds.includes(id) && game.shownNames[id] !== move.areShown);
      return playerIds.length > 0
        ? noteInGame(db, room, [{ type: "namesSet", playerIds, areShown: move.areShown }], now)
        : undefined;
    }
    case "addEntrant": {
      const as = game.options.inTeams && !move.isOnPaper ? "team" : "paper";
      const entered = enterByHost(db, room, [move.name], as, now);
      return entered.ok ? undefined : entered.refusal;
    }
    case "dealTeams":
      return game.options.inTeams && stageOf(game).name === "lobby"
        ? dealTeams(db, room, move.names, now)
        : undefined;
    case "setTeam":
    case "setJoker":
    case "setHelp":
      return arrange(db, room, move, now);
    default:
      return moveAsTeacher(db, room, move, now);
  }
}

/** Makes a move of whoever has the game's controls, and tells everyone. */
export function moveAsHost(
  db: Database,
  roomId: string,
  move: HostMove,
  now: number,
): Refusal | undefined {
  const room = findGame(db, roomId, now);
  if (!room) return { code: "roomGone" };
  const refusal = transaction(db, () => {
    const refused = make(db, room, move, now);
    recordNight(db, roomId, now);
    return refused;
  });
  announce(roomId, "everyone");
  return refusal;
}
