import type { Refusal } from "@/lib/common/result";
import type { Adjustment } from "@/lib/play/marks/ruling";
import type { Database } from "@/lib/server/database";
import { seatsIn } from "@/lib/server/school/room/room-seats";
import { moveAsTeacher } from "@/lib/server/school/room/teacher-moves";
import { wasAsked } from "@/lib/together/game";
import type { GameQuestion } from "@/lib/together/game";
import { mayMark } from "@/lib/together/host-view";
import { canBeNearest } from "@/lib/together/nearest";
import type { HostMove } from "@/lib/together/views";
import { noteInGame } from "./current";
import { regradeNearest } from "./guesses";
import type { GameRoom } from "./scene";
import { distance } from "./setting-up";
import { sheetIdFor, sheetOf } from "./sheets";

type MarkingMove = Extract<HostMove, { questionId: string }>;

function setNearest(
  db: Database,
  room: GameRoom,
  question: GameQuestion,
  isNearest: boolean,
  now: number,
): Refusal | undefined {
  if (isNearest === question.isNearest) return undefined;
  if (isNearest && (question.choices || !canBeNearest(question, question.quiz.language, distance)))
    return { code: "notANumber" };
  noteInGame(db, room, [{ type: "nearestSet", questionId: question.id, isNearest }], now);
  // An open question may have been locked before, and still hold the grades from then.
  if (wasAsked(question) || !isNearest) regradeNearest(db, room, { ...question, isNearest }, now);
  return undefined;
}

function markEntrant(
  db: Database,
  room: GameRoom,
  { questionId, playerId, marks }: Extract<HostMove, { type: "markEntrant" }>,
  now: number,
): Refusal | undefined {
  if (!seatsIn(db, room.id).some((seat) => seat.playerId === playerId))
    return { code: "pupilGone" };
  const { response, late } = sheetOf(db, room.id, playerId, now)?.entries[questionId] ?? {};
  const covers = { questionId, attemptId: sheetIdFor(db, room, playerId, now) };
  const isBlank = !response && !late;
  // Marks for a blank are given to the blank, so that they stand against an answer that comes late.
  const adjustments: Adjustment[] = [
    { covers: { ...covers, wording: "" }, marks: isBlank ? marks : null },
    { covers, marks: isBlank ? null : marks, counts: !!late && marks !== null },
  ];
  return moveAsTeacher(db, room, { type: "adjustAll", adjustments }, now);
}

/** The host's word on one question's answers. */
export function markAsHost(
  db: Database,
  room: GameRoom,
  move: MarkingMove,
  now: number,
): Refusal | undefined {
  const { questionId } = move;
  const question = room.game.questions[questionId];
  if (!question || !mayMark(room.game, question)) return undefined;
  switch (move.type) {
    case "showWordings":
      return noteInGame(db, room, [{ ...move, type: "wordingsSet" }], now);
    case "clear": {
      const wordings = move.wordings.filter((wording) => !question.hidden?.includes(wording));
      if (JSON.stringify(wordings) === JSON.stringify(question.cleared)) return undefined;
      return noteInGame(db, room, [{ type: "cleared", questionId, wordings }], now);
    }
    case "setNearest":
      return setNearest(db, room, question, move.isNearest, now);
    case "markGroup": {
      const covers = { questionId, wording: move.wording };
      return moveAsTeacher(db, room, { type: "adjust", covers, marks: move.marks }, now);
    }
    case "markEntrant":
      return markEntrant(db, room, move, now);
  }
}
