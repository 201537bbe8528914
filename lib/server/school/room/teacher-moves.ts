import { refuse } from "@/lib/common/result";
import type { Refusal } from "@/lib/common/result";
import { adjusted } from "@/lib/play/marks/ruling";
import type { Adjustment } from "@/lib/play/marks/ruling";
import { activityOf } from "@/lib/school/activity/activities";
import type { PupilAllowances, Order } from "@/lib/school/activity/activity";
import { nameKey } from "@/lib/school/join/names";
import type { RoomMove } from "@/lib/school/room/room";
import type { TeacherMove } from "@/lib/school/room/views";
import { transaction } from "@/lib/server/database";
import type { Database } from "@/lib/server/database";
import { announce } from "@/lib/server/http/live";
import { roomPlays } from "@/lib/server/play/games";
import { renamePlayer } from "@/lib/server/play/players";
import { answerDoor } from "@/lib/server/school/join/letting-in";
import { bringWorkBack } from "@/lib/server/school/join/seat-moving";
import { requestsIn, withdrawRequest } from "@/lib/server/school/join/seat-requests";
import { keepRulings } from "@/lib/server/school/kept/keeping";
import { attemptsOf, tellAttempt, tellAttempts } from "@/lib/server/school/pupil/attempts";
import { expectPupils, recordUnheard } from "@/lib/server/school/pupil/presence";
import { notePresent } from "@/lib/server/school/results/teams";
import { pupilNameFrom, pupilsIn, setAllowances } from "./pupils";
import { everySeatIn, seatOn, seatsIn, setRemoved } from "./room-seats";
import type { RoomSeat } from "./room-seats";
import { endRoom } from "./rooms";
import type { CurrentRoom } from "./stored-rooms";

/** What the attempts must do about a move in their room. */
function orderFor(move: RoomMove): Order | undefined {
  if (move.type === "addTime") return move;
  if (move.type === "pause") return { type: move.isPaused ? "pause" : "unpause" };
  if (move.type !== "rule") return undefined;
  const { questionId, wording, attemptId } = move.covers;
  if (questionId === undefined || (wording ?? attemptId) !== undefined) return undefined;
  return { type: "drop", questionId, isDropped: move.counts === false };
}

/** Handing a test back ends it first, since nobody may go on once the key is out. */
function release(db: Database, room: CurrentRoom, now: number): void {
  if (room.state.settings.reveal !== "onRelease" || room.state.isReleased) return;
  if (room.state.closedAt === undefined) endRoom(db, room, now);
  roomPlays.advance(db, room.id, "host", { type: "release", isReleased: true }, now);
  tellAttempts(db, room, { type: "seal" }, now);
}

function refusalOfMarks({ state }: CurrentRoom, changes: Adjustment[]): Refusal | undefined {
  const items = activityOf(state).itemMarks(state.task);
  for (const { covers, marks } of changes) {
    // A host can give marks for a question that is still open, and so not yet among the items.
    const led = state.game?.questions[covers.questionId ?? ""]?.dealt;
    const limit = (led ?? items.find(({ id }) => id === covers.questionId))?.marks ?? 1;
    if ((marks ?? 0) > limit) return { code: "tooManyMarks", values: { limit } };
  }
  return undefined;
}

function moveRoom(
  db: Database,
  room: CurrentRoom,
  move: RoomMove,
  now: number,
): Refusal | undefined {
  if (move.type === "end") return void endRoom(db, room, now);
  if (move.type === "release" && move.isReleased) return void release(db, room, now);
  const tooMany =
    (move.type === "rule" && refusalOfMarks(room, [move])) ||
    (move.type === "adjustAll" && refusalOfMarks(room, move.adjustments));
  if (tooMany) return tooMany;
  const { version, refusal } = roomPlays.advance(db, room.id, "host", move, now);
  if (version === room.version) return refusal;
  const order = orderFor(move);
  if (order && room.state.closedAt === undefined) tellAttempts(db, room, order, now);
  if (order?.type === "unpause") expectPupils(db, room, now);
  return undefined;
}

function clashOf(
  others: { playerId: string; name: string }[],
  playerId: string,
  name: string,
): Refusal | undefined {
  const clashes = others.some(
    (other) => other.playerId !== playerId && nameKey(other.name) === nameKey(name),
  );
  return clashes && name !== "" ? refuse("nameTaken", { name }).refusal : undefined;
}

function rename(
  db: Database,
  room: CurrentRoom,
  { playerId, code }: RoomSeat,
  typed: string,
): Refusal | undefined {
  const name = pupilNameFrom(typed);
  if (!name.ok) return name.refusal;
  const listed = pupilsIn(db, room.groupId).filter((pupil) => pupil.code !== null);
  if (code === null && clashOf(listed, playerId, name.value))
    return { code: "nameOnList", values: { name: name.value } };
  const clash = clashOf([...seatsIn(db, room.id), ...listed], playerId, name.value);
  if (!clash) renamePlayer(db, playerId, name.value);
  return clash;
}

/** Sets a pupil's allowances. Marking changes in all attempts, and time only in the current one. */
function allow(
  db: Database,
  room: CurrentRoom,
  playerId: string,
  allowed: PupilAllowances,
  now: number,
): void {
  setAllowances(db, playerId, allowed);
  const own = attemptsOf(db, room, playerId, now);
  for (const attempt of own) {
    const isCurrent = attempt === own.at(-1) && room.state.closedAt === undefined;
    const extraTime = isCurrent ? allowed.extraTime : undefined;
    tellAttempt(db, room, attempt, { type: "allow", extraTime, forgiving: allowed.forgiving }, now);
  }
}

function giveBack(db: Database, room: CurrentRoom, playerId: string, now: number): void {
  const latest = attemptsOf(db, room, playerId, now).at(-1);
  if (!latest || room.state.closedAt !== undefined) return;
  tellAttempt(db, room, recordUnheard(db, room, latest, now), { type: "giveBack" }, now);
}

function reopen(db: Database, room: CurrentRoom, playerId: string, now: number): void {
  const latest = attemptsOf(db, room, playerId, now).at(-1);
  if (!latest || room.state.closedAt !== undefined) return;
  tellAttempt(db, room, latest, { type: "reopen" }, now);
}

function countLate(
  db: Database,
  room: CurrentRoom,
  { late, isCounted }: Extract<TeacherMove, { type: "countLate" }>,
  now: number,
): void {
  for (const covers of late) {
    const ruling = adjusted(room.state.rulings, { covers, counts: isCounted });
    roomPlays.advance(db, room.id, "host", { type: "rule", ...ruling }, now);
  }
}

function bringBack(db: Database, room: CurrentRoom, seat: RoomSeat): Refusal | undefined {
  const clash = clashOf(seatsIn(db, room.id), seat.playerId, seat.name);
  if (clash) return clash;
  setRemoved(db, room.id, seat.playerId, false);
  // Their own device may have asked to come back in the meantime.
  for (const { deviceId } of requestsIn(db, room.id))
    if (seatOn(db, room.id, deviceId)) withdrawRequest(db, room.id, deviceId);
  return undefined;
}

function make(
  db: Database,
  room: CurrentRoom,
  move: TeacherMove,
  now: number,
): Refusal | undefined {
  if ("requestId" in move || "requestIds" in move) return answerDoor(db, room, move, now);
  if (move.type === "countLate") return void countLate(db, room, move, now);
  if (move.type === "notePresent")
    return void notePresent(db, room, move.playerIds, move.wereThere);
  if (move.type === "adjust")
    return moveRoom(db, room, { type: "rule", ...adjusted(room.state.rulings, move) }, now);
  if (!("playerId" in move)) return moveRoom(db, room, move, now);
  const { playerId } = move;
  const seat = everySeatIn(db, room.id).find((one) => one.playerId === playerId);
  if (!seat) return { code: "pupilGone" };
  switch (move.type) {
    case "rename":
      return rename(db, room, seat, move.name);
    case "allow":
      return void allow(db, room, playerId, move, now);
    case "giveBack":
      return void giveBack(db, room, playerId, now);
    case "reopen":
      return void reopen(db, room, playerId, now);
    case "remove":
      if (!move.isRemoved) return bringBack(db, room, seat);
      return void setRemoved(db, room.id, playerId, true);
    case "bringWorkBack":
      return void bringWorkBack(db, room, seat, now);
  }
}

/** The room and its attempts change together or not at all, and then everyone is told. */
export function moveAsTeacher(
  db: Database,
  room: CurrentRoom,
  move: TeacherMove,
  now: number,
): Refusal | undefined {
  const refusal = transaction(db, () => {
    const refused = make(db, room, move, now);
    keepRulings(db, room, now);
    return refused;
  });
  announce(room.id, "everyone");
  return refusal;
}
