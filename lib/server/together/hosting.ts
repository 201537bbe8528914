import type { Refusal } from "@/lib/common/result";
import { dealQuestion } from "@/lib/play/round/deal";
import { problemsWith } from "@/lib/quiz/problems";
import { BLANK_QUESTION } from "@/lib/quiz/quiz";
import type { Question } from "@/lib/quiz/quiz";
import { tidyLine, tidyWriting } from "@/lib/quiz/text";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { announce } from "@/lib/server/http/live";
import { newId } from "@/lib/server/ids";
import { unguessable } from "@/lib/server/random";
import { seatsIn } from "@/lib/server/school/room/room-seats";
import { moveAsTeacher } from "@/lib/server/school/room/teacher-moves";
import { takesJoker } from "@/lib/together/entrants";
import { stageOf, wasAsked } from "@/lib/together/game";
import { mayMark } from "@/lib/together/host-view";
import { canBeNearest } from "@/lib/together/nearest";
import type { HostMove } from "@/lib/together/views";
import { findGame, leadGame, noteInGame, regradeNearest, tiedAtEnd } from "./current";
import type { GameRoom } from "./scene";
import { distance } from "./setting-up";
import { sheetIdFor, sheetOf } from "./sheets";
import { dealTeams, enterByHost } from "./teams";

type MoveOf<Type> = Extract<HostMove, { type: Type }>;

function ask(db: Database, room: GameRoom, move: MoveOf<"ask">, now: number): Refusal | undefined {
  const [text, answer] = [tidyWriting(move.text), tidyLine(move.answer)];
  const question: Question = {
    ...BLANK_QUESTION,
    id: newId(),
    text,
    answer,
    ...(!answer && { type: "open" }),
  };
  const [problem] = problemsWith(question, true);
  if (problem) return { code: problem.code, values: problem.values };
  const { quizzes } = room.state;
  if (move.isNearest && !canBeNearest(question, quizzes[0]?.language ?? "en", distance))
    return { code: "notANumber" };
  const tied = move.isTieBreak ? tiedAtEnd(db, room, now) : undefined;
  if (tied?.length === 0) return { code: "noTie" };
  const dealt = {
    ...dealQuestion(question, quizzes.length, unguessable),
    isNearest: move.isNearest,
  };
  return leadGame(db, room, { type: "ask", step: move.step, question, dealt, tied }, now);
}

function mark(
  db: Database,
  room: GameRoom,
  move: MoveOf<"markGroup" | "markEntrant" | "setNearest" | "clear">,
  now: number,
): Refusal | undefined {
  const { questionId } = move;
  const question = room.game.questions[questionId];
  if (!question || !mayMark(room.game, question)) return undefined;
  if (move.type === "clear") {
    const isSame = JSON.stringify(move.wordings) === JSON.stringify(question.cleared);
    return isSame
      ? undefined
      : noteInGame(db, room, [{ type: "cleared", questionId, wordings: move.wordings }], now);
  }
  if (move.type === "setNearest") {
    const { isNearest } = move;
    if (
      isNearest &&
      (question.choices || !canBeNearest(question, question.quiz.language, distance))
    )
      return { code: "notANumber" };
    noteInGame(db, room, [{ type: "nearestSet", questionId, isNearest }], now);
    return wasAsked(question)
      ? void regradeNearest(db, room, { ...question, isNearest }, now)
      : undefined;
  }
  const [{ marks }, limit] = [move, question.dealt.marks ?? 1];
  if ((marks ?? 0) > limit) return { code: "tooManyMarks", values: { limit } };
  if (move.type === "markGroup")
    return moveAsTeacher(
      db,
      room,
      { type: "adjust", covers: { questionId, wording: move.wording }, marks },
      now,
    );
  if (!seatsIn(db, room.id).some(({ playerId }) => playerId === move.playerId))
    return { code: "pupilGone" };
  const isLate = sheetOf(db, room.id, move.playerId, now)?.entries[questionId]?.late !== undefined;
  const covers = { questionId, attemptId: sheetIdFor(db, room, move.playerId, now) };
  return moveAsTeacher(
    db,
    room,
    { type: "adjust", covers, marks, ...(isLate && { counts: marks !== null }) },
    now,
  );
}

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

function make(db: Database, room: GameRoom, move: HostMove, now: number): Refusal | undefined {
  const { game } = room;
  if (move.type === "ask") return ask(db, room, move, now);
  if ("step" in move) return leadGame(db, room, { ...move, tied: tiedAtEnd(db, room, now) }, now);
  if ("questionId" in move) return mark(db, room, move, now);
  switch (move.type) {
    case "showNames": {
      const playerIds = move.playerIds.filter((id) => game.shownNames[id] !== move.areShown);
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
  const refusal = transaction(db, () => make(db, room, move, now));
  announce(roomId, "everyone");
  return refusal;
}
