import type { Refusal, Result } from "@/lib/common/result";
import { respondTo } from "@/lib/play/marks/responding";
import type { GradedResponse } from "@/lib/play/marks/script";
import { markerFor } from "@/lib/play/round/marker";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { announce } from "@/lib/server/http/live";
import { sheetPlays } from "@/lib/server/play/games";
import { examiner, markingIn } from "@/lib/server/school/kept/recalling";
import { countSeats } from "@/lib/server/school/room/room-seats";
import type { RoomSeat } from "@/lib/server/school/room/room-seats";
import { msOpen, questionOf, wasAsked } from "@/lib/together/game";
import type { GameQuestion } from "@/lib/together/game";
import { isGiven } from "@/lib/together/groups";
import { choicesFor } from "@/lib/together/phone-view";
import { TOGETHER } from "@/lib/together/plan";
import type { SheetEvent } from "@/lib/together/sheet";
import type { PhoneMove } from "@/lib/together/views";
import { leadGame } from "./current";
import { regradeNearest } from "./guesses";
import { sceneOf } from "./scene";
import type { GameRoom } from "./scene";
import { countLastWritten, sheetIdFor, sheetOf, sheetsIn } from "./sheets";

function lockIfAllIn(db: Database, room: GameRoom, question: GameQuestion, now: number): void {
  const { game } = room;
  if (question.isReopened || game.pausedAt !== undefined) return;
  const isPlain = !game.options.inTeams && !question.tied;
  const fewest = (): number => countSeats(db, room.id) - game.onPaper.length;
  if (isPlain && countLastWritten(db, room.id, question.id) < fewest()) return;
  // Those on paper are never known to be in, so they keep all of a clock's time.
  const answering = sceneOf(db, room, now)
    .outcomes(question)
    .filter(({ entrant }) => entrant.members.length > 0 || game.clock !== undefined);
  if (answering.every(isGiven)) leadGame(db, room, { type: "next", step: game.step }, now);
}

function graded(
  db: Database,
  room: GameRoom,
  seat: RoomSeat,
  question: GameQuestion,
  given: string[],
): Result<GradedResponse> {
  const offered = choicesFor(room.game, question, seat.playerId);
  // Help may have been given or taken away while the answer was on its way.
  const choices =
    question.choices ?? (given.every((text) => offered?.includes(text)) ? offered : undefined);
  const asked = { ...question, choices };
  const marking = seat.forgiving ? "forgiving" : room.state.settings.marking;
  return markingIn(db, room, () => respondTo(asked, given, markerFor(asked, marking, examiner)));
}

/** `now` is when the answer arrived. The reveal may have come since, while the judge was at work. */
function isInTime(question: GameQuestion, now: number): boolean {
  const { status, lockedAt = 0, revealedAt = status === "revealed" ? 0 : Infinity } = question;
  return !wasAsked(question) || now < Math.min(lockedAt + TOGETHER.graceMs, revealedAt);
}

/** Grades an answer, and writes it on the sheet of whomever the seat answers for. */
export function takeAnswer(
  db: Database,
  room: GameRoom,
  seat: RoomSeat,
  entrantId: string,
  { questionId, stamp, given }: Extract<PhoneMove, { type: "answer" }>,
  now: number,
): Refusal | undefined {
  const question = room.game.questions[questionId];
  // A question that the host has left and will come back to keeps what was on its way.
  if (!question?.wasOpened || question.tied?.includes(entrantId) === false) return undefined;
  const marked = graded(db, room, seat, question, given);
  if (!marked.ok && marked.refusal.code !== "emptyAnswer") return marked.refusal;
  const response = marked.ok ? marked.value : undefined;
  const event: SheetEvent | undefined = isInTime(question, now)
    ? { type: "saved", questionId, stamp, ms: msOpen(room.game, question, now), response }
    : response && { type: "savedLate", questionId, stamp, response };
  const sheet = sheetOf(db, room.id, entrantId, now);
  // Once the key is out, a late answer that the host may have counted cannot be swapped for it.
  if (!event || (question.status === "revealed" && sheet?.entries[questionId]?.late))
    return undefined;
  const save = (attemptId: string): Refusal | undefined =>
    sheetPlays.advance(db, attemptId, "player", event, now).refusal;
  const refusal = sheet
    ? save(sheet.attemptId)
    : transaction(db, () => save(sheetIdFor(db, room, entrantId, now)));
  if (question.status === "open") lockIfAllIn(db, room, question, now);
  if (event.type === "saved" && question.status === "revealed") {
    if (question.isNearest) regradeNearest(db, room, question, now);
    announce(room.id, "everyone");
  }
  return refusal;
}

/** A question that is opened again takes the answers that had missed its lock. */
export function admitLate(db: Database, room: GameRoom, now: number): void {
  const question = questionOf(room.game);
  if (question?.status !== "open" || question.lockedAt === undefined) return;
  const { id: questionId, spentMs: ms } = question;
  for (const { attemptId, entries } of sheetsIn(db, room.id, now).values()) {
    const { late: response, stamp = 0 } = entries[questionId] ?? {};
    const event: SheetEvent = { type: "saved", questionId, stamp: stamp + 1, ms, response };
    if (response) sheetPlays.advance(db, attemptId, "host", event, now);
  }
}
